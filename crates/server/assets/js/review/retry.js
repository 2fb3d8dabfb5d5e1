// Retry your mistakes: one side's mistakes and blunders as exercises, with the rest of the review out of sight.
import { COLOR_NAMES, COLORS } from "../board/squares.js";
import { keepAddress } from "../study/address.js";
import { Exercise } from "../study/exercise.js";
import { mistakeTask, notePractice, rememberMistakes } from "../study/mistakes.js";
import { announce } from "../ui/announce.js";
import { byId, element, find, icon } from "../ui/dom.js";
import { button, buttonRow, refill } from "../ui/parts.js";
import { source } from "./source.js";

/**
 * @import { Color, Frame, Verdict } from "../study/api.js"
 * @typedef {{ frames: Frame[], verdicts: Verdict[], summary: import("./source.js").Summary }} Review
 */

/** @param {Review} review @param {Color} color */
export const mistakesOf = ({ verdicts, summary }, color) =>
  summary[color].retry.flatMap((number) => verdicts[number - 1] ?? []);

export class Retry {
  #page = find(".review", HTMLElement);
  #card = byId("retry");
  #area = byId("exercise");
  #exercise = new Exercise(this.#area);

  /** @param {() => void} onLeave */
  constructor(onLeave) {
    this.leave = () => {
      this.#exercise.stop();
      this.#setActive(false);
      onLeave();
    };
    byId("leave-retry").addEventListener("click", this.leave);
  }

  get active() {
    return !this.#card.hidden;
  }

  /** The buttons that start it: for the side played here, or else for both. @param {Review} review */
  offers(review) {
    const { you } = source;
    const offers = (you ? [you] : COLORS).flatMap((color) => {
      const { length } = review.summary[color].retry;
      const label = `Retry ${you ? "your" : `${COLOR_NAMES[color]}’s`} mistakes (${length})`;
      return length ? [button(label, () => this.start(review, color), { style: "primary" })] : [];
    });
    const praise = `${you ? "You" : "Both sides"} made no mistakes, so there is nothing to retry.`;
    return offers.length ? offers : [element("p", { class: "notice", "data-tone": "good" }, praise)];
  }

  /** @param {Review} review @param {Color} color @param {number} [from] The number of the first move to ask. */
  start(review, color, from = 0) {
    const numbers = review.summary[color].retry;
    const first = Math.max(numbers.indexOf(from), 0);
    let found = 0;
    rememberMistakes(mistakesOf(review, color));
    this.#setActive(true);
    this.#card.focus({ preventScroll: true });

    const ask = (/** @type {number} */ index) => {
      const number = numbers[index] ?? 0;
      const [frame, verdict] = [review.frames[number - 1], review.verdicts[number - 1]];
      if (!frame || !verdict) return this.#finish(found, numbers.length - first);
      keepAddress(`#retry=${number}`);
      byId("retry-progress").textContent = `Mistake ${index + 1} of ${numbers.length} · move ${number}`;
      this.#exercise.start({
        ...mistakeTask(frame, verdict.square, color === source.you ? "You" : COLOR_NAMES[color]),
        onFirstAnswer({ correct }) {
          found += Number(correct);
          notePractice(verdict.position, correct);
        },
        next: { label: index + 1 < numbers.length ? "Next mistake" : "Finish", run: () => ask(index + 1) },
      });
    };
    ask(first);
  }

  /** @param {number} found @param {number} asked */
  #finish(found, asked) {
    this.#exercise.stop();
    const headline = `You found ${found} of ${asked} at the first try`;
    byId("retry-progress").textContent = "All done";
    refill(
      this.#area,
      element("h2", {}, element("span", { class: "outcome", "data-tone": "gold" }, icon("flag")), headline),
      element(
        "p",
        { class: "muted" },
        "These positions will come back among your puzzles, less often as you get them right.",
      ),
      buttonRow(
        button("Back to the review", this.leave, { style: "primary" }),
        element("a", { class: "button", href: "/puzzles" }, "Solve puzzles"),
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
