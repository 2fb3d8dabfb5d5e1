import { opposite } from "../board/squares.js";
import { announce, toastError } from "../ui/announce.js";
import { element, setAttributes } from "../ui/dom.js";
import { iconButton, pressable } from "../ui/parts.js";
import { say } from "../ui/words.js";
import { positions } from "./api.js";
import { frameWords } from "./words.js";

/**
 * @import { Color, Frame } from "#wire"
 *
 * @typedef {Frame & import("../board/board.js").BoardView} Shown A frame, perhaps with marks of its own.
 *
 * @typedef {object} Line Moves that could be played from a position.
 * @property {string} [name]
 * @property {string} position
 * @property {string[]} squares
 * @property {Shown[]} [frames] From its start on, if the server need not be asked.
 * @property {import("./view.js").Marks} [marks] For the board at its end.
 */

const MOVE_MS = 900;
/** Lines that are only stepped past are not worth a request. */
const SETTLE_MS = 200;

/** Holds the line that the board shows in place of the page's own position, if any. Fires `change`. */
export class LinePlayer extends EventTarget {
  /** @type {Line | null} */
  line = null;
  /** How many of its moves are on the board. */
  index = 0;
  /** @type {Shown[]} */
  #frames = [];
  /** @type {Line | null} The line last asked for, which may still be loading. */
  #wanted = null;
  /** @type {WeakMap<Line, HTMLElement[]>} */
  #buttons = new WeakMap();
  #timer = 0;

  get frame() {
    return this.line ? this.#frames[this.index] : undefined;
  }

  get marks() {
    return this.index === this.line?.squares.length ? this.line.marks : undefined;
  }

  /**
   * Shows a line after `index` of its moves, and plays on by itself until `until`.
   * @param {Line} line
   * @param {number} index
   */
  async open(line, index, until = index) {
    clearTimeout(this.#timer);
    this.#wanted = line;
    try {
      const frames = line.frames ?? (await positions(line.position, line.squares.join(""))).frames;
      if (this.#wanted !== line) return;
      this.#frames = frames;
      this.#show(line, index, Math.min(until, line.squares.length));
    } catch (error) {
      toastError(error);
    }
  }

  /** @param {Line} line */
  play(line) {
    return this.open(line, Math.min(1, line.squares.length), line.squares.length);
  }

  /** @param {number} index */
  step(index) {
    this.#show(this.line, index);
  }

  close() {
    this.#wanted = null;
    this.#show(null, 0);
  }

  /**
   * A button that plays a line, and one for each of its moves.
   * @param {Line & { name: string }} line
   * @param {Color} mover Who begins it.
   */
  controls(line, mover) {
    const label = say("position-play-line", { name: line.name });
    const play = iconButton("play", label, () => this.play(line), { class: "line-play" });
    const buttons = line.squares.map((square, index) =>
      pressable(
        () => this.open(line, index + 1),
        { "data-color": index % 2 ? opposite(mover) : mover },
        square,
      ),
    );
    this.#buttons.set(line, buttons);
    this.#markCurrent();

    // The colours alternate unless somebody has to pass, which only the server knows.
    setTimeout(async () => {
      if (!play.isConnected) return;
      const answer = await positions(line.position, line.squares.join("")).catch(() => null);
      for (const [index, button] of buttons.entries())
        button.dataset.color = answer?.frames[index]?.to_move ?? button.dataset.color;
    }, SETTLE_MS);
    return element("div", { class: "line", role: "group", "aria-label": line.name }, play, ...buttons);
  }

  /** @param {Line | null} line @param {number} index */
  #show(line, index, until = index) {
    clearTimeout(this.#timer);
    this.#markCurrent(0);
    this.line = line;
    this.index = index;
    this.#markCurrent();
    if (index < until) this.#timer = window.setTimeout(() => this.#show(line, index + 1, until), MOVE_MS);
    if (this.frame) announce(frameWords(this.frame));
    this.dispatchEvent(new Event("change"));
  }

  #markCurrent(current = this.index) {
    const buttons = (this.line && this.#buttons.get(this.line)) ?? [];
    for (const [index, button] of buttons.entries())
      setAttributes(button, { "aria-current": index + 1 === current && "step" });
  }
}
