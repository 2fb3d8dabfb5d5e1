// "Find the move": what puzzles and retries have in common.

import { announce, toast } from "../ui/announce.js";
import { messageOf } from "../ui/api.js";
import { chip, element, icon } from "../ui/dom.js";
import { button, buttonRow, refill, waiting } from "../ui/parts.js";
import { sentence } from "./guide-links.js";
import { LinePlayer } from "./line-player.js";
import { board, marksOn, showFrame, showMove } from "./view.js";
import { whyNotIn } from "./words.js";

/**
 * @import { Color, Frame, Verdict } from "./api.js"
 *
 * @typedef {object} Answer
 * @property {boolean} correct
 * @property {Verdict | null} verdict On the move tried.
 * @property {string} solution The best move.
 * @property {(player: LinePlayer) => (Node | null)[]} explain Gives the solution away.
 *
 * @typedef {object} Task
 * @property {Frame} frame
 * @property {string} prompt
 * @property {string} detail
 * @property {import("./view.js").Marks} [marks]
 * @property {(square?: string) => Promise<Answer>} attempt Without a square, gives up.
 * @property {(answer: Answer) => void} onFirstAnswer
 * @property {{ label: string, run: () => unknown }} next
 */

export class Exercise {
  #area;
  #player = new LinePlayer();
  /** @type {Task | null} */
  #task = null;
  /** @type {"asking" | "checking" | "wrong" | "done"} */
  #stage = "asking";
  #answered = false;
  /** @type {{ square: string, kind: "good" | "bad" } | null} The move last tried or shown. */
  #judged = null;

  /** @param {HTMLElement} area Where the question and the feedback go. */
  constructor(area) {
    this.#area = area;
    this.#player.addEventListener("change", () => {
      const { frame, index, line } = this.#player;
      if (frame)
        showFrame(frame, {
          flips: undefined,
          marks: index === 1 ? this.#verdictMark(line) : this.#player.marks,
        });
    });
    board.addEventListener("move", ({ detail }) => this.#stage === "asking" && this.#try(detail.square));
    board.addEventListener("square", ({ detail }) => {
      if (!this.#task) return;
      if (this.#stage === "wrong") this.#ask();
      else if (this.#stage === "asking") toast(whyNotIn(this.#task.frame, detail.square));
    });
  }

  /** @param {Task} task */
  start(task) {
    this.#task = task;
    this.#answered = false;
    this.#ask();
    announce(`${task.prompt} ${task.detail}`);
  }

  stop() {
    this.#task = null;
    this.#player.close();
  }

  /** @param {import("./line-player.js").Line | null} line */
  #verdictMark(line) {
    const judged = this.#judged && line?.squares[0] === this.#judged.square ? [this.#judged] : [];
    return this.#player.marks ?? judged;
  }

  /** @returns {Color} */
  get #mover() {
    return this.#task?.frame.to_move ?? "black";
  }

  #ask() {
    const task = this.#task;
    if (!task) return;
    const byKeyboard = this.#area.querySelector(":focus-visible");
    this.#stage = "asking";
    this.#player.close();
    showFrame(task.frame, { marks: task.marks });
    refill(
      this.#area,
      element("h2", {}, chip(this.#mover), task.prompt),
      element("p", { class: "muted" }, task.detail),
      buttonRow(this.#giveUp()),
    );
    if (byKeyboard) board.focusSquare();
  }

  #giveUp() {
    return button("Show the answer", () => this.#try(), { symbol: "bulb" });
  }

  /** @param {string} [square] */
  async #try(square) {
    const task = this.#task;
    if (!task || this.#stage === "checking") return;
    this.#stage = "checking";
    this.#player.close();
    if (square) showMove(task.frame, square);
    const note = waiting(square ? `Checking ${square}…` : "Finding the answer…");
    this.#area.querySelector("h2 + p")?.replaceWith(note);
    try {
      const answer = await task.attempt(square);
      if (task !== this.#task) return;
      if (!this.#answered) task.onFirstAnswer(answer);
      this.#answered = true;
      if (answer.verdict && !answer.correct) this.#refute(task, answer.verdict);
      else this.#conclude(task, answer, square);
    } catch (error) {
      if (task !== this.#task) return;
      this.#ask();
      toast(messageOf(error));
    }
  }

  /** Shows what is wrong with a move, and keeps the answer back. @param {Task} task @param {Verdict} verdict */
  #refute(task, { square, line: squares, refutation }) {
    this.#stage = "wrong";
    this.#judged = { square, kind: "bad" };
    const line = {
      name: "The reply",
      position: task.frame.position,
      squares: squares.slice(0, 2),
      marks: marksOn([square], "bad"),
    };
    this.#say(
      { headline: `Not ${square}`, symbol: "close", tone: "bad" },
      sentence(refutation ?? "There is a better move."),
      buttonRow(
        button("Try again", () => this.#ask(), { style: "primary", symbol: "undo" }),
        this.#giveUp(),
      ),
    );
    this.#player.play(line);
  }

  /** @param {Task} task @param {Answer} answer @param {string} [found] */
  #conclude(task, { solution, explain }, found) {
    this.#stage = "done";
    const square = found ?? solution;
    this.#judged = { square, kind: "good" };
    this.#say(
      found
        ? { headline: `Yes, ${found} is right`, symbol: "check", tone: "good" }
        : { headline: `The answer is ${solution}`, symbol: "bulb", tone: "gold" },
      buttonRow(button(task.next.label, task.next.run, { style: "primary", symbol: "arrow" })),
      ...explain(this.#player),
    );
    this.#player.play({ name: "The answer", position: task.frame.position, squares: [square] });
  }

  /** @param {{ headline: string, symbol: string, tone: string }} outcome @param {...(Node | null)} parts */
  #say({ headline, symbol, tone }, ...parts) {
    const byKeyboard = board.querySelector(":focus-visible");
    const sign = element("span", { class: "outcome", "data-tone": tone }, icon(symbol));
    refill(this.#area, element("h2", {}, sign, headline), ...parts);
    announce(`${headline}. ${this.#area.querySelector("p")?.textContent ?? ""}`);
    const main = this.#area.querySelector(".primary");
    if (byKeyboard && main instanceof HTMLElement) main.focus();
  }
}
