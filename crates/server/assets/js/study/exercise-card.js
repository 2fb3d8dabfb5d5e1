// An exercise on the page's board, with its question and answers on a card beside it: a puzzle, or a mistake to retry.
import { announce, toastError } from "../ui/announce.js";
import { chip, element, icon } from "../ui/dom.js";
import { button, buttonRow, refill, waiting } from "../ui/parts.js";
import { say } from "../ui/words.js";
import { Exercise } from "./exercise.js";
import { sentence } from "./guide-links.js";
import { board, reveal, showView } from "./view.js";

/**
 * @typedef {object} Judgement
 * @property {boolean} correct
 * @property {import("#wire").Verdict | null} verdict On the move tried; `null` for giving up.
 * @property {string} solution The best move.
 * @property {(player: import("./line-player.js").LinePlayer) => (Node | null)[]} explain Gives the solution away.
 *
 * @typedef {object} Question
 * @property {import("./exercise.js").Task<Judgement>["frame"]} frame
 * @property {string} prompt
 * @property {string} detail
 * @property {(square?: string) => Promise<Judgement>} judge Without a square, gives up.
 * @property {(judgement: Judgement) => void} onFirstAnswer
 * @property {{ label: string, run: () => unknown }} next
 */

export class ExerciseCard {
  #area;
  /** @type {Question | null} */
  #question = null;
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
    const { frame } = question;
    let answered = false;
    this.#question = question;
    this.#exercise.ask({
      frame,
      attempt: async (square) => {
        const judgement = await question.judge(square);
        if (!answered && question === this.#question) question.onFirstAnswer(judgement);
        answered = true;
        const { correct, verdict, solution } = judgement;
        // A wrong move gets the opponent's reply, and the answer is kept back.
        const squares = verdict?.line.slice(0, correct ? 1 : 2) ?? [solution];
        return {
          correct: correct || !verdict,
          line: { position: frame.position, squares },
          words: judgement,
        };
      },
    });
    announce(question.prompt);
    announce(question.detail);
  }

  stop() {
    this.#question = null;
    this.#exercise.stop();
  }

  /** @param {import("./exercise.js").State} state @param {Judgement} [judgement] */
  #tell(state, judgement) {
    const [question, exercise] = [this.#question, this.#exercise];
    if (!question) return;
    const giveUp = button(say("practice-show-answer"), () => exercise.attempt(), { symbol: "bulb" });
    if (state === "checking") {
      this.#area.querySelector("h2 + p")?.replaceWith(waiting(say("practice-checking")));
    } else if (!judgement) {
      const byKeyboard = this.#area.querySelector(":focus-visible");
      refill(
        this.#area,
        element("h2", {}, chip(question.frame.to_move ?? "black"), question.prompt),
        element("p", { class: "muted" }, question.detail),
        buttonRow(giveUp),
      );
      if (byKeyboard) board.focusSquare();
    } else if (state === "wrong") {
      this.#conclude(
        {
          headline: say("practice-wrong", { square: judgement.verdict?.square ?? "" }),
          symbol: "close",
          tone: "bad",
        },
        sentence(judgement.verdict?.refutation ?? say("practice-better")),
        buttonRow(
          button(say("site-try-again"), () => exercise.takeBack(), {
            style: "primary",
            symbol: "undo",
            escapes: true,
          }),
          giveUp,
        ),
      );
    } else {
      this.#conclude(
        judgement.verdict
          ? {
              headline: say("practice-right", { square: judgement.verdict.square }),
              symbol: "check",
              tone: "good",
            }
          : {
              headline: say("practice-answer", { square: judgement.solution }),
              symbol: "bulb",
              tone: "gold",
            },
        buttonRow(button(question.next.label, question.next.run, { style: "primary", symbol: "arrow" })),
        ...judgement.explain(exercise.player),
      );
    }
    reveal(this.#area.firstElementChild);
  }

  /** @param {{ headline: string, symbol: string, tone: string }} outcome @param {...(Node | null)} parts */
  #conclude({ headline, symbol, tone }, ...parts) {
    const byKeyboard = board.querySelector(":focus-visible");
    const sign = element("span", { class: "outcome", "data-tone": tone }, icon(symbol));
    refill(this.#area, element("h2", {}, sign, headline), ...parts);
    announce(headline);
    announce(this.#area.querySelector("p")?.textContent ?? "");
    const main = this.#area.querySelector(".primary");
    if (byKeyboard && main instanceof HTMLElement) main.focus();
  }
}
