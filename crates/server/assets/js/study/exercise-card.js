// An exercise on the page's board, with its question and answers on a card beside it: a puzzle, or a mistake to retry.
import { announce, toastError } from "../ui/announce.js";
import { chip, element } from "../ui/dom.js";
import { aside, button, buttonRow, refill, waiting } from "../ui/parts.js";
import { say } from "../ui/words.js";
import { Exercise } from "./exercise.js";
import { sentence } from "./guide-links.js";
import { outcomeHeading } from "./outcome.js";
import { punishment, refutationOf } from "./refutation.js";
import { board, reveal, showView } from "./view.js";

/**
 * @import { Line, LinePlayer } from "./line-player.js"
 * @import { State, Task } from "./exercise.js"
 *
 * @typedef {object} Judgement
 * @property {boolean} correct
 * @property {import("#wire").Verdict | null} verdict On the move tried; `null` for giving up.
 * @property {string} solution The best move.
 * @property {(player: LinePlayer) => (Node | null)[]} explain Gives the solution away.
 * @property {Line} [line] What to play after a right move or giving up, if more than the one move.
 * @property {Turn} [sequel] What is asked at the end of that line.
 * @property {string} [headline] For a right move that ends the exercise.
 *
 * @typedef {object} Turn A moment at which the solver is to move.
 * @property {Task<Judgement>["frame"]} frame
 * @property {string} prompt
 * @property {string} detail
 * @property {(square?: string) => Promise<Judgement>} judge Without a square, gives up.
 *
 * @typedef {object} Outcomes
 * @property {(judgement: Judgement) => void} onFirstAnswer At the first miss, or else at the end.
 * @property {(judgement: Judgement) => void} [onEnd] Once it is solved or given up.
 * @property {{ label: string, run: () => unknown }} next
 *
 * @typedef {Turn & Outcomes} Question
 */

export class ExerciseCard {
  #area;
  /** @type {Question | null} */
  #question = null;
  /** @type {Turn | null} */
  #turn = null;
  #answered = false;
  /** @type {Exercise<Judgement>} */
  #exercise = new Exercise(board, {
    show: showView,
    tell: (state, judgement) => this.#tell(state, judgement),
    complain: toastError,
  });

  /** @param {HTMLElement} area */
  constructor(area) {
    this.#area = area;
  }

  /** @param {Question} question */
  start(question) {
    [this.#question, this.#turn, this.#answered] = [question, null, false];
    this.#exercise.ask(this.#taskOf(question, question));
  }

  stop() {
    this.#question = null;
    delete this.#area.dataset.state;
    this.#exercise.stop();
  }

  /** @param {Question} question @param {Turn} turn @returns {Task<Judgement>} */
  #taskOf(question, { frame, judge }) {
    return {
      frame,
      attempt: async (square) => {
        const judgement = await judge(square);
        const { correct, verdict, solution, sequel } = judgement;
        const refuted = !correct && verdict;
        if (!sequel && question === this.#question) {
          if (!this.#answered) question.onFirstAnswer(judgement);
          this.#answered = true;
          if (!refuted) question.onEnd?.(judgement);
        }
        const alone = { position: frame.position, squares: [verdict?.square ?? solution] };
        return {
          correct: !refuted,
          line: refuted ? refutationOf(refuted) : (judgement.line ?? alone),
          next: sequel && this.#taskOf(question, sequel),
          words: judgement,
        };
      },
    };
  }

  /** @param {State} state @param {Judgement} [judgement] */
  #tell(state, judgement) {
    const [question, exercise] = [this.#question, this.#exercise];
    if (!question) return;
    this.#area.dataset.state = state;
    const giveUp = button(say("practice-show-answer"), () => exercise.attempt(), { symbol: "bulb" });
    if (state === "checking") {
      this.#area.querySelector("h2 + p")?.replaceWith(waiting(say("practice-checking")));
    } else if (state === "asking" || !judgement) {
      this.#ask(judgement?.sequel ?? this.#turn ?? question, giveUp);
    } else if (state === "answering") {
      const headline = say("practice-right", { square: judgement.verdict?.square ?? "" });
      refill(this.#area, outcomeHeading("right", headline));
    } else if (state === "wrong") {
      this.#conclude(
        outcomeHeading("wrong", say("practice-wrong", { square: judgement.verdict?.square ?? "" })),
        sentence(judgement.verdict?.refutation ?? say("practice-better")),
        buttonRow(
          button(say("site-try-again"), () => exercise.takeBack(), {
            style: "primary",
            symbol: "undo",
            escapes: true,
          }),
          giveUp,
        ),
        judgement.verdict && punishment(exercise.player, judgement.verdict),
      );
    } else {
      this.#conclude(
        judgement.verdict
          ? outcomeHeading(
              "right",
              judgement.headline ?? say("practice-right", { square: judgement.verdict.square }),
            )
          : outcomeHeading("shown", say("practice-answer", { square: judgement.solution })),
        buttonRow(button(question.next.label, question.next.run, { style: "primary", symbol: "arrow" })),
        ...judgement.explain(exercise.player),
      );
    }
    reveal(this.#area.firstElementChild);
  }

  /** @param {Turn} turn @param {Node} giveUp */
  #ask(turn, giveUp) {
    const byKeyboard = this.#area.matches(":focus-visible") || this.#area.querySelector(":focus-visible");
    refill(
      this.#area,
      element("h2", {}, chip(turn.frame.to_move ?? "black"), turn.prompt),
      aside(turn.detail),
      buttonRow(giveUp),
    );
    if (byKeyboard) board.focusSquare();
    if (turn !== this.#turn) for (const text of [turn.prompt, turn.detail]) announce(text);
    this.#turn = turn;
  }

  /** @param {HTMLElement} heading @param {...(Node | null)} parts */
  #conclude(heading, ...parts) {
    const byKeyboard = board.querySelector(":focus-visible");
    refill(this.#area, heading, ...parts);
    announce(heading.textContent ?? "");
    announce(this.#area.querySelector("p")?.textContent ?? "");
    const main = this.#area.querySelector(".primary");
    if (byKeyboard && main instanceof HTMLElement) main.focus();
  }
}
