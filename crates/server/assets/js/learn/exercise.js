import { markSquareNames } from "../board/square-names.js";
import { whyIllegal } from "../board/squares.js";
import { element, find, setAttributes } from "../ui/dom.js";
import { BoardBlock } from "./block.js";
import { markSolved } from "./progress.js";

/**
 * @import { BoardView } from "../board/board.js"
 *
 * @typedef {object} Stage A moment at which the reader is to move.
 * @property {BoardView} picture
 * @property {boolean} hints Whether the board may mark the legal moves.
 * @property {string} hint
 * @property {Record<string, string[]>} legal
 * @property {Record<string, Reply>} replies
 *
 * @typedef {object} Reply
 * @property {boolean} correct
 * @property {BoardView[]} pictures After the reader's move, and after each move that follows by itself.
 * @property {string} text
 * @property {number | null} next The stage to go on with.
 */

const PAUSE_MS = 1000;
const INVITATION = "Choose a square on the board.";

/**
 * A position to solve. The server has sent the answer to every legal move, so nothing here asks it again.
 * The section's `data-state` is `asking`, `answering` (the opponent moves), `wrong` or `solved`.
 */
export class Exercise {
  #section;
  #block;
  /** @type {Stage[]} */
  #stages;
  #stageIndex = 0;
  /** @type {BoardView["last"]} The opponent's move that led to this stage. */
  #lastMove = null;
  #hinted = false;
  /** @type {BoardView[]} The stage's board, and then the moves being played out. */
  #line = [];
  #shown = 0;
  #timer = 0;

  /** @param {Element} section */
  constructor(section) {
    this.#section = section;
    this.#stages = BoardBlock.script(section);
    const block = new BoardBlock(section, this.#stage.picture.to_move ?? undefined);
    this.#block = block;
    block.board.addEventListener("move", ({ detail }) => this.#play(detail.square));
    block.board.addEventListener("square", ({ detail }) => this.#refuse(detail.square));
    block.on("hint", () => this.#hint());
    block.on("retry", () => this.#retry());
    block.on("back", () => this.#showStep(this.#shown - 1));
    block.on("next", () => this.#showStep(this.#shown + 1));
    this.#ask(0, null);
  }

  get #stage() {
    return /** @type {Stage} */ (this.#stages[this.#stageIndex]);
  }

  get #state() {
    return this.#section.getAttribute("data-state");
  }

  /** @param {number} index @param {BoardView["last"]} lastMove */
  #ask(index, lastMove) {
    clearTimeout(this.#timer);
    if (index !== this.#stageIndex || this.#state === "solved") this.#hinted = false;
    this.#stageIndex = index;
    this.#lastMove = lastMove;
    this.#showStage([]);
    this.#enter("asking");
  }

  /** @param {NonNullable<BoardView["marks"]>} extraMarks */
  #showStage(extraMarks) {
    const { picture, legal, hints } = this.#stage;
    const marks = [...(picture.marks ?? []), ...extraMarks];
    this.#block.show({ ...picture, flips: legal, hints, marks, last: this.#lastMove ?? null }, false);
  }

  /** @param {string} square */
  #play(square) {
    const reply = this.#stage.replies[square];
    if (!reply) return;
    const { correct, pictures, text, next } = reply;
    const verdict = { square, kind: /** @type {"good" | "bad"} */ (correct ? "good" : "bad") };
    this.#line = [
      this.#stage.picture,
      ...pictures.map((picture) => ({ ...picture, marks: [...(picture.marks ?? []), verdict] })),
    ];
    if (next !== null) {
      this.#enter("answering");
      this.#say("good", "Good.", "");
      this.#playOut(1, () => {
        this.#ask(next, pictures.at(-1)?.last);
        this.#say("good", "Good.", text);
      });
      return;
    }
    this.#enter(correct ? "solved" : "wrong");
    this.#say(correct ? "good" : "bad", correct ? "Right!" : "Not this one.", text);
    if (correct) markSolved(this.#section.getAttribute("data-id") ?? "");
    this.#playOut(1);
  }

  /** Shows the line from `step` on, a move at a time. @param {number} step @param {() => void} [done] */
  #playOut(step, done) {
    this.#showStep(step);
    const more = step + 1 < this.#line.length;
    this.#timer = window.setTimeout(
      () => (more ? this.#playOut(step + 1, done) : done?.()),
      more ? PAUSE_MS : PAUSE_MS / 2,
    );
  }

  /** @param {number} step */
  #showStep(step) {
    const picture = this.#line[step];
    if (!picture) return;
    clearTimeout(this.#timer);
    this.#block.show(picture, step > 0);
    this.#shown = step;
    this.#block.enable("back", step > 0);
    this.#block.enable("next", step + 1 < this.#line.length);
  }

  /** @param {string} square */
  #refuse(square) {
    const { board: cells, to_move: side } = this.#stage.picture;
    if (this.#state === "wrong") this.#retry();
    else if (this.#state === "asking" && side) this.#say("gold", "", whyIllegal(cells, square, side));
  }

  #retry() {
    if (this.#state === "solved") this.#ask(0, null);
    else this.#ask(this.#stageIndex, this.#lastMove);
    this.#say(null, "", INVITATION);
  }

  /** The first hint is in words; the second rings the move. */
  #hint() {
    if (this.#state === "answering") return;
    this.#ask(this.#stageIndex, this.#lastMove);
    if (this.#hinted) {
      const squares = Object.entries(this.#stage.replies).flatMap(([square, { correct }]) =>
        correct ? [square] : [],
      );
      this.#showStage(squares.map((square) => ({ square, kind: "hint" })));
      this.#say("gold", "", `Play ${squares.join(" or ")}.`);
    } else {
      this.#say("gold", "Hint.", this.#stage.hint);
      this.#hinted = true;
      this.#enter("asking");
    }
  }

  /** @param {"asking" | "answering" | "wrong" | "solved"} state */
  #enter(state) {
    const block = this.#block;
    const byKeyboard = this.#section.querySelector(":focus-visible");
    const finished = state === "wrong" || state === "solved";
    this.#section.setAttribute("data-state", state);
    block.rename("hint", this.#hinted ? "Show the move" : "Hint");
    block.rename("retry", state === "solved" ? "Do it again" : "Try again");
    block.button("hint").hidden = state === "solved";
    block.button("retry").hidden = !finished;
    block.button("retry").classList.toggle("primary", state === "wrong");
    find("[data-replay]", HTMLElement, this.#section).hidden = !finished || this.#line.length <= 2;
    // A button that has just gone would take the keyboard's focus with it.
    if (byKeyboard?.closest("[hidden]")) block.board.focusSquare();
  }

  /**
   * @param {"good" | "bad" | "gold" | null} tone
   * @param {string} opening
   * @param {string} html Made by the server from the lesson's Markdown; nothing that a user wrote.
   */
  #say(tone, opening, html) {
    const notice = find(".notice", HTMLElement, this.#section);
    const words = element("span");
    words.innerHTML = html;
    markSquareNames(words);
    setAttributes(notice, { "data-tone": tone });
    notice.replaceChildren(...(opening ? [element("b", {}, `${opening} `)] : []), words);
  }
}
