import { element, isShortcut, setAttributes } from "../ui/dom.js";
import { settings } from "../ui/settings.js";
import { say } from "../ui/words.js";
import { SquareView } from "./square.js";
import { columnOf, FILES, rowOf, squareAt } from "./squares.js";

/** @import { Color } from "#wire" */

/**
 * @typedef {"stable" | "frontier" | "good" | "bad" | "hint" | "target" | "counted" | "region" | `${Color}-move`} MarkKind
 *
 * @typedef {object} Label A few characters on a square: a value, or a letter such as X.
 * @property {string} text
 * @property {string} [note] A smaller second line.
 * @property {"gold" | "good" | "bad" | Color} [tone] Puts the text on a plate of that colour.
 * @property {string} [spoken] What screen readers say instead.
 *
 * @typedef {object} BoardView A frame as the server sends it, and what the page adds. What is left out is not drawn.
 * @property {string} board 64 of `X`, `O` and `-`, from a1, b1 to h8.
 * @property {Color | null} [to_move] Who would play the legal moves.
 * @property {Record<string, string[]>} [flips] The playable squares, each with the discs that it turns.
 * @property {boolean} [hints] `false` hides legal marks and previews, whatever the settings say.
 * @property {{ square: string, flips: string[] } | null} [last] The move to show in gold.
 * @property {Record<string, number>} [numbers] Move numbers on discs.
 * @property {Record<string, Label>} [labels]
 * @property {{ square: string, kind: MarkKind }[]} [marks]
 */

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * `<reversi-board>` draws what it is shown and reports what is chosen. It knows no rules and never changes
 * its own position.
 *
 * Attributes:
 * - `label`: its accessible name.
 * - `area="a1:d4"`: only that fragment.
 * - `picture`: one image to screen readers, with no tab stop. `bare` leaves out the coordinates.
 * - `hotkeys`: typing a square or M works anywhere on the page. For a page's main board.
 *
 * Events, for a click, Enter or Space. Both bubble, with `detail: { square, flips }`:
 * - `move` on a legal square;
 * - `square` on any other, with no flips.
 */
export class ReversiBoard extends HTMLElement {
  static observedAttributes = ["label", "area", "picture"];

  /** @type {BoardView | null} */
  #view = null;
  /** @type {Map<string, SquareView>} */
  #squares = new Map();
  #frame = element("div", { class: "board" });
  #tabStop = "d4";
  #typedFile = "";
  /** @type {string | undefined} The square under the pointer or the keyboard's focus. */
  #pointedAt;
  /** @type {(() => void) | undefined} */
  #unsubscribe;

  constructor() {
    super();
    this.addEventListener("click", (event) => this.#choose(squareOf(event)));
    this.addEventListener("keydown", (event) => this.#onKey(event));
    // A click leaves no square focused, so that a mouse user's arrow keys step through the moves.
    this.addEventListener("mousedown", (event) => {
      if (!squareOf(event)) return;
      event.preventDefault();
      this.#squares.get(this.#tabStop)?.element.blur();
    });
    this.addEventListener(
      "pointerover",
      (event) => event.pointerType !== "touch" && this.#preview(squareOf(event)),
    );
    this.addEventListener("pointerleave", () => this.#preview(undefined));
    this.addEventListener("focusin", (event) => this.#preview(squareOf(event)));
    this.addEventListener("focusout", () => this.#preview(undefined));
  }

  connectedCallback() {
    this.#unsubscribe = settings.subscribe(() => this.#draw(false));
    document.addEventListener("keydown", this.#onPageKey);
  }

  disconnectedCallback() {
    this.#unsubscribe?.();
    document.removeEventListener("keydown", this.#onPageKey);
  }

  /** @param {string} name @param {string | null} before @param {string | null} after */
  attributeChangedCallback(name, before, after) {
    if (before === after) return;
    if (name === "area" || name === "picture") this.#squares.clear();
    this.#draw(false);
  }

  /**
   * Replaces all that is shown. Discs that differ from the last view turn over, in a wave from `last`.
   * @param {BoardView} view
   * @param {{ animate?: boolean }} [options]
   */
  show(view, { animate = true } = {}) {
    const animated = animate && this.#view !== null && !reducedMotion.matches && !document.hidden;
    this.#view = view;
    this.spotlight(undefined);
    this.#draw(animated);
  }

  /** @param {string} [square] Where to put the keyboard's focus; by default, where it last was. */
  focusSquare(square = this.#tabStop) {
    const target = this.#squares.get(square);
    if (!target) return;
    this.#squares.get(this.#tabStop)?.element.setAttribute("tabindex", "-1");
    this.#tabStop = square;
    target.element.tabIndex = 0;
    target.element.focus();
  }

  /** @param {string | undefined} square The one square to draw the eye to, until the next `show`. */
  spotlight(square) {
    for (const [name, view] of this.#squares) view.element.toggleAttribute("data-spotlit", name === square);
  }

  get #playable() {
    return !this.hasAttribute("picture");
  }

  get #area() {
    const [, from = "a1", to = "h8"] =
      /^([a-h][1-8]):([a-h][1-8])$/.exec(this.getAttribute("area") ?? "") ?? [];
    return { columns: span(columnOf(from), columnOf(to)), rows: span(rowOf(from), rowOf(to)) };
  }

  #build() {
    const { columns, rows } = this.#area;
    const picture = this.hasAttribute("picture");
    const grid = element("div", { class: "board-grid", role: "grid", "aria-hidden": picture && "true" });
    for (const row of rows) {
      const squares = columns.map((column) => new SquareView(squareAt(column, row)));
      for (const square of squares) this.#squares.set(square.name, square);
      grid.append(
        element("div", { class: "board-row", role: "row" }, ...squares.map((square) => square.element)),
      );
    }
    if (!this.#squares.has(this.#tabStop)) [this.#tabStop = ""] = this.#squares.keys();
    if (!picture) {
      for (const [name, square] of this.#squares) square.element.tabIndex = name === this.#tabStop ? 0 : -1;
    }

    const files = columns.map((column) => FILES.charAt(column));
    const ranks = rows.map((row) => `${row + 1}`);
    const cut = {
      top: !rows.includes(0),
      bottom: !rows.includes(7),
      left: !columns.includes(0),
      right: !columns.includes(7),
    };
    // Coordinates go on the frame where the fragment has one.
    const below = cut.top && !cut.bottom;
    const onRight = cut.left && !cut.right;
    this.#frame.replaceChildren(
      rim("top", files, cut.top, !below),
      rim("bottom", files, cut.bottom, below),
      rim("left", ranks, cut.left, !onRight),
      rim("right", ranks, cut.right, onRight),
      grid,
    );
    const cutSides = Object.entries(cut).flatMap(([side, isCut]) => (isCut ? [side] : []));
    setAttributes(this.#frame, {
      "data-cut": cutSides.join(" ") || null,
      role: picture && "img",
      "aria-label": null,
    });
    this.#frame.style.setProperty("--columns", `${columns.length}`);
    this.replaceChildren(this.#frame);
  }

  /** @param {boolean} animated */
  #draw(animated) {
    const view = this.#view;
    if (!view) return;
    if (this.#squares.size === 0) this.#build();
    const picture = this.hasAttribute("picture");
    setAttributes(this.#frame, { "data-side": view.to_move });
    setAttributes(picture ? this.#frame : (this.#frame.lastElementChild ?? this.#frame), {
      "aria-label": this.getAttribute("label") ?? say("board-name"),
    });
    const hinted = view.hints !== false && settings.get().legalMarks;
    for (const square of this.#squares.values())
      square.draw(view, { playable: this.#playable, hinted, animated });
    this.#preview(this.#pointedAt);
  }

  /** @param {string | undefined} square */
  #preview(square) {
    this.#pointedAt = square;
    const wanted = this.#playable && this.#view?.hints !== false && settings.get().preview;
    const flips = wanted && square ? this.#view?.flips?.[square] : undefined;
    for (const [name, view] of this.#squares) {
      setAttributes(view.element, {
        "data-preview": flips && (name === square ? "move" : flips.includes(name) && "flip"),
      });
    }
  }

  /** @param {string | undefined} square */
  #choose(square) {
    if (!square || !this.#playable) return;
    const flips = this.#view?.flips?.[square];
    this.dispatchEvent(
      new CustomEvent(flips ? "move" : "square", { bubbles: true, detail: { square, flips: flips ?? [] } }),
    );
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const square = squareOf(event);
    if (!square || !isShortcut(event)) return;
    // Off the board, the arrow keys step through the moves. The page may have its own use for Escape too.
    if (event.key === "Escape") return this.#squares.get(square)?.element.blur();
    const { columns } = this.#area;
    const [column, row] = [columnOf(square), rowOf(square)];
    const destination = {
      ArrowLeft: squareAt(column - 1, row),
      ArrowRight: squareAt(column + 1, row),
      ArrowUp: squareAt(column, row - 1),
      ArrowDown: squareAt(column, row + 1),
      Home: squareAt(Math.min(...columns), row),
      End: squareAt(Math.max(...columns), row),
    }[event.key];
    if (destination) this.focusSquare(destination);
    else if (event.key === "Enter" || event.key === " ") this.#choose(square);
    else if (!this.#type(typedKey(event))) return;
    event.preventDefault();
  }

  #onPageKey = (/** @type {KeyboardEvent} */ event) => {
    if (this.hasAttribute("hotkeys") && isShortcut(event) && this.#type(typedKey(event)))
      event.preventDefault();
  };

  /**
   * A letter and then a digit go to that square, and M goes to the next legal one.
   * @param {string} key
   * @returns {boolean} Whether the key was one of those.
   */
  #type(key) {
    // Some keyboards need Shift for digits.
    if (key === "Shift") return false;
    const file = this.#typedFile;
    this.#typedFile = /^[a-h]$/i.test(key) ? key.toLowerCase() : "";
    if (/^m$/i.test(key)) return this.#focusNextLegal();
    if (!file || !/^[1-8]$/.test(key)) return this.#typedFile !== "";
    this.focusSquare(file + key);
    return true;
  }

  /** @returns {boolean} Whether the board has a legal square that it may give away. */
  #focusNextLegal() {
    const names = [...this.#squares.keys()];
    const after = names.indexOf(this.#tabStop) + 1;
    const legal = this.#view?.hints === false ? undefined : this.#view?.flips;
    const next = [...names.slice(after), ...names].find((name) => legal?.[name]);
    if (next) this.focusSquare(next);
    return Boolean(next);
  }
}

/** A small picture beside words that say as much. @param {string} cells */
export function thumbnail(cells) {
  const board = element("reversi-board", { picture: true, bare: true, "aria-hidden": "true" });
  board.show({ board: cells });
  return board;
}

/** The square on which an event happened. @param {Event} event */
export function squareOf({ target }) {
  return (target instanceof Element && target.closest(".square")?.getAttribute("data-square")) || undefined;
}

/** The key as ASCII, also where an input method widens it or keeps it to itself. @param {KeyboardEvent} event */
function typedKey({ key, code }) {
  return key === "Process" ? code.replace(/^(Key|Digit|Numpad)/, "") : key.normalize("NFKC");
}

/** The whole numbers from the smaller to the larger. @param {number} a @param {number} b */
function span(a, b) {
  return Array.from({ length: Math.abs(a - b) + 1 }, (_, step) => Math.min(a, b) + step);
}

/** @param {string} side @param {string[]} names @param {boolean} cut @param {boolean} named */
function rim(side, names, cut, named) {
  const cells = names.map((name) => element("span", { "data-name": named && name }));
  return element(
    "div",
    { class: "board-rim", "data-side": side, "data-cut": cut, "aria-hidden": "true" },
    ...cells,
  );
}

customElements.define("reversi-board", ReversiBoard);
