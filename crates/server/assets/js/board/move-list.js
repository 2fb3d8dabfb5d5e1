import { chip, element, setAttributes } from "../ui/dom.js";
import { say } from "../ui/words.js";
import { opposite } from "./squares.js";

/**
 * @import { Color } from "#wire"
 *
 * @typedef {object} ListedMove
 * @property {Color} color
 * @property {string} square
 * @property {{ text: string, tone?: "good" | "gold" | "bad" }} [note] Shown after the square, such as a grade.
 */

/** @param {number} number @param {ListedMove} move */
export function moveButton(number, { color, square, note }) {
  const move = { number, square, color };
  const label = note ? say("board-noted-move", { ...move, note: note.text }) : say("board-move", move);
  return element(
    "button",
    { type: "button", "aria-label": label },
    element("span", { class: "move-number" }, `${number} `),
    chip(color),
    square,
    note && element("span", { class: "move-note", "data-tone": note.tone }, ` ${note.text}`),
  );
}

/** @param {Color} color */
export const passBy = (color) =>
  element(
    "span",
    { class: "move-pass" },
    element("span", { class: "visually-hidden" }, say("board-passer", { color }), " "),
    say("board-pass"),
  );

/**
 * `<move-list>` lists numbered moves, Black's on the left. A pass is shown wherever one colour moves twice.
 *
 * A click fires `step`, with `detail: { ply }`, the number of moves to show; the page answers by calling `show`.
 */
export class MoveList extends HTMLElement {
  #list = element("ol", { "aria-label": say("board-moves"), "data-empty": say("board-no-moves") });
  /** @type {HTMLButtonElement[]} */
  #buttons = [];
  #listed = "";
  #ply = 0;
  #resizes = new ResizeObserver(() => this.#scrollToCurrent());

  connectedCallback() {
    this.#resizes.observe(this.#list);
    this.replaceChildren(this.#list);
  }

  disconnectedCallback() {
    this.#resizes.disconnect();
  }

  /**
   * @param {ListedMove[]} moves
   * @param {number} [ply] How many of them the board shows.
   */
  show(moves, ply = moves.length) {
    const hadFocus = this.#list.contains(document.activeElement);
    const listed = JSON.stringify(moves.map(({ color, square, note }) => [color, square, note]));
    if (listed === this.#listed && ply === this.#ply) return;
    if (listed !== this.#listed) this.#fill(moves);
    this.#listed = listed;
    this.#ply = ply;

    const current = this.#buttons[Math.max(ply - 1, 0)];
    for (const button of this.#buttons) {
      setAttributes(button, {
        "aria-current": ply > 0 && button === current && "step",
        tabindex: button === current ? 0 : -1,
      });
    }
    this.#scrollToCurrent();
    if (hadFocus) current?.focus({ preventScroll: true });
  }

  // Not scrollIntoView, which would scroll the board out of a small window.
  #scrollToCurrent() {
    const current = this.#buttons[Math.max(this.#ply - 1, 0)];
    if (current)
      this.#list.scrollTop = current.offsetTop - (this.#list.clientHeight - current.offsetHeight) / 2;
  }

  /** @param {ListedMove[]} moves */
  #fill(moves) {
    this.#list.replaceChildren();
    this.#buttons = moves.map(({ color, square, note }, index) => {
      if (moves[index - 1]?.color === color)
        this.#list.append(element("li", { "data-color": opposite(color) }, passBy(opposite(color))));
      const button = moveButton(index + 1, { color, square, note });
      button.addEventListener("click", () =>
        this.dispatchEvent(new CustomEvent("step", { detail: { ply: index + 1 } })),
      );
      this.#list.append(element("li", { "data-color": color }, button));
      return button;
    });
  }
}

customElements.define("move-list", MoveList);
