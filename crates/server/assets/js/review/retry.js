// Retry your mistakes: one side's mistakes and blunders as exercises, with the rest of the review out of sight.
import { COLORS } from "../board/squares.js";
import { keepAddress } from "../study/address.js";
import { ExerciseCard } from "../study/exercise-card.js";
import { mistakeQuestion, notePractice, rememberMistakes } from "../study/mistakes.js";
import { announce } from "../ui/announce.js";
import { byId, element, find, icon } from "../ui/dom.js";
import { button, buttonRow, refill } from "../ui/parts.js";
import { say } from "../ui/words.js";
import { source } from "./source.js";

/**
 * @import { Color, Frame, Verdict } from "#wire"
 * @typedef {{ frames: Frame[], verdicts: Verdict[], summary: import("#wire").Summary }} Review
 */

/** @param {Review} review @param {Color} color */
export const mistakesOf = ({ verdicts, summary }, color) =>
  summary[color].retry.flatMap((number) => verdicts[number - 1] ?? []);

export class Retry {
  #page = find(".review", HTMLElement);
  #card = byId("retry");
  #area = byId("exercise");
  #exercise = new ExerciseCard(this.#area);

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
      const label = say("report-retry", { who: you ? "you" : color, count: length });
      return length ? [button(label, () => this.start(review, color), { style: "primary" })] : [];
    });
    const praise = say("report-nothing-to-retry", { own: Boolean(you) });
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
      byId("retry-progress").textContent = say("report-retry-progress", {
        index: index + 1,
        total: numbers.length,
        number,
      });
      this.#exercise.start({
        ...mistakeQuestion(frame, verdict.square, color === source.you),
        onFirstAnswer({ correct }) {
          found += Number(correct);
          notePractice(verdict.position, correct);
        },
        next: {
          label: index + 1 < numbers.length ? say("practice-next-mistake") : say("report-finish"),
          run: () => ask(index + 1),
        },
      });
    };
    ask(first);
  }

  /** @param {number} found @param {number} asked */
  #finish(found, asked) {
    this.#exercise.stop();
    const headline = say("report-found", { found, asked });
    byId("retry-progress").textContent = say("report-all-done");
    refill(
      this.#area,
      element("h2", {}, element("span", { class: "outcome", "data-tone": "gold" }, icon("flag")), headline),
      element("p", { class: "muted" }, say("report-come-back")),
      buttonRow(
        button(say("report-back-to-review"), this.leave, { style: "primary" }),
        element("a", { class: "button", href: "/puzzles" }, say("practice-solve-puzzles")),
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
