// Retry your mistakes: one side's mistakes and blunders as exercises, with the rest of the review out of sight.

import { COLORS } from "../board/squares.js";
import { keepAddress } from "../study/address.js";
import { ExerciseCard } from "../study/exercise-card.js";
import { mistakeQuestion, notePractice } from "../study/mistakes.js";
import { outcomeHeading } from "../study/outcome.js";
import { announce } from "../ui/announce.js";
import { byId, element, find } from "../ui/dom.js";
import { aside, button, buttonRow, linkButton, refill, waiting } from "../ui/parts.js";
import { siteAddress } from "../ui/site-address.js";
import { say } from "../ui/words.js";

/**
 * @import { Color } from "#wire"
 * @typedef {{ color: Color, asked: number, found: number }} Round
 */

export class Retry {
  #page = find(".review", HTMLElement);
  #card = byId("retry");
  #area = byId("exercise");
  #exercise = new ExerciseCard(this.#area);
  #report;
  #side;
  /** @type {(() => void) | null} Asks the question that waits for an exact verdict. */
  #resume = null;
  /** Whether the summary is known to be the entry before this one in the browser's history. */
  #followsSummary = false;

  /** @param {import("./report.js").Report} report @param {{ own: Color | null }} side @param {() => void} onLeave */
  constructor(report, side, onLeave) {
    this.#report = report;
    this.#side = side;
    /** Leaves the history alone, but rewrites the address. */
    this.close = () => {
      this.#followsSummary = false;
      this.#resume = null;
      this.#exercise.stop();
      this.#setActive(false);
      onLeave();
    };
    this.leave = () => {
      if (this.#followsSummary) history.back();
      else this.close();
      this.#followsSummary = false;
    };
    byId("leave-retry").addEventListener("click", this.leave);
  }

  get active() {
    return !this.#card.hidden;
  }

  /** The buttons that start it: for the player's side, or else for both. */
  offers() {
    const { own } = this.#side;
    const offers = (own ? [own] : COLORS).flatMap((color) => {
      const { length } = this.#report.mistakes(color);
      const offer = button(
        say("report-retry", { who: own ? "you" : color, count: length }),
        () => this.#open(color),
        { style: "primary", key: color },
      );
      return length ? [offer] : [];
    });
    if (offers.length || this.#report.unsolved.length) return offers;
    const praise = say("report-nothing-to-retry", { own: Boolean(own) });
    return [element("p", { class: "notice", "data-tone": "good" }, praise)];
  }

  /** Starts in a history entry of its own, so that Back returns to the summary. @param {Color} color */
  #open(color) {
    keepAddress(location.pathname + location.search);
    try {
      history.pushState(null, "", "#retry=");
      this.#followsSummary = true;
    } catch {
      // Safari refuses for a while after many quick changes. The retry then shares the summary's entry.
    }
    this.start(color);
  }

  /** @param {Color} color @param {number} [from] The number of the first move to ask. */
  start(color, from = 1) {
    this.#setActive(true);
    this.#card.focus({ preventScroll: true });
    this.#ask({ color, asked: 0, found: 0 }, from);
  }

  /** Catches up with a new summary. */
  follow() {
    this.#resume?.();
  }

  /** Asks the next mistake, once no exact verdict can take it back or put another before it. @param {Round} round @param {number} from */
  #ask(round, from) {
    const { game, verdicts, solving } = this.#report;
    const numbers = this.#report.mistakes(round.color);
    const number = numbers.find((one) => one >= from) ?? Number.POSITIVE_INFINITY;
    const open = solving.filter((one) => one >= from && verdicts[one - 1]?.color === round.color);
    this.#resume = open.some((one) => one <= number) ? () => this.#ask(round, from) : null;
    if (this.#resume) {
      this.#exercise.stop();
      byId("retry-progress").textContent = "";
      return refill(this.#area, waiting(say("report-retry-waiting")));
    }
    const [frame, verdict] = [game?.frames[number - 1], verdicts[number - 1]];
    if (!frame || !verdict) return this.#finish(round);
    keepAddress(`#retry=${number}`);
    const [index, total] = [numbers.indexOf(number) + 1, numbers.length];
    byId("retry-progress").textContent = say("report-retry-progress", {
      index,
      total,
      number,
      open: open.length > 0,
    });
    round.asked += 1;
    this.#exercise.start({
      ...mistakeQuestion(frame, verdict.square, round.color === this.#side.own),
      onFirstAnswer({ correct }) {
        round.found += Number(correct);
        notePractice(verdict.position, correct);
      },
      next: {
        label: index < total || open.length ? say("practice-next-mistake") : say("report-finish"),
        run: () => this.#ask(round, number + 1),
      },
    });
  }

  /** @param {Round} round */
  #finish({ color, found, asked }) {
    if (asked === 0) return this.leave();
    this.#exercise.stop();
    const headline = say("report-found", { found, asked });
    byId("retry-progress").textContent = say("report-all-done");
    refill(
      this.#area,
      outcomeHeading("finished", headline),
      aside(say("report-come-back", { own: color === this.#side.own })),
      buttonRow(
        button(say("report-back-to-review"), this.leave, { style: "primary" }),
        linkButton(say("practice-solve-puzzles"), siteAddress("/puzzles")),
      ),
    );
    announce(headline);
  }

  /** @param {boolean} active */
  #setActive(active) {
    this.#card.hidden = !active;
    this.#page.toggleAttribute("data-retrying", active);
  }
}
