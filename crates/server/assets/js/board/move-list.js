import { chip, element, icon, isShortcut, setAttributes } from "../ui/dom.js";
import { COLOR_NAMES, opposite } from "./squares.js";

/**
 * @typedef {object} ListedMove
 * @property {import("./squares.js").Color} color
 * @property {string} square
 * @property {{ text: string, tone?: "good" | "gold" | "bad" }} [note] Shown after the square, such as a grade.
 */

/**
 * `<move-list>` lists numbered moves, Black's on the left, with buttons to step through them. A pass is shown
 * wherever one colour moves twice. With the `hotkeys` attribute, the arrow keys, Home and End step from
 * anywhere on the page.
 *
 * It fires `step`, with `detail: { ply }`, the number of moves to show; the page answers by calling `show`.
 */
export class MoveList extends HTMLElement {
  #list = element("ol", { "aria-label": "Moves" });
  #steps = [
    this.#stepButton("first", "Go to the start", "Home", () => 0),
    this.#stepButton("previous", "Previous move", "ArrowLeft", () => this.#ply - 1),
    this.#stepButton("next", "Next move", "ArrowRight", () => this.#ply + 1),
    this.#stepButton("last", "Go to the latest move", "End", () => this.#buttons.length),
  ];
  /** @type {HTMLButtonElement[]} */
  #buttons = [];
  #listed = "";
  #ply = 0;
  #resizes = new ResizeObserver(() => this.#scrollToCurrent());

  connectedCallback() {
    this.#resizes.observe(this.#list);
    this.replaceChildren(
      this.#list,
      element("div", { class: "move-steps" }, ...this.#steps.map(({ button }) => button)),
    );
    document.addEventListener("keydown", this.#onKey);
  }

  disconnectedCallback() {
    this.#resizes.disconnect();
    document.removeEventListener("keydown", this.#onKey);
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
    for (const { button, target } of this.#steps) button.ariaDisabled = `${!this.#leadsSomewhere(target())}`;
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
      if (moves[index - 1]?.color === color) {
        const passer = opposite(color);
        const name = element("span", { class: "visually-hidden" }, `${COLOR_NAMES[passer]}: `);
        this.#list.append(element("li", { "data-color": passer }, element("span", {}, name, "pass")));
      }
      const button = element(
        "button",
        {
          type: "button",
          "aria-label": `${index + 1} ${square}${note ? ` ${note.text}` : ""}, ${COLOR_NAMES[color]}`,
        },
        element("span", { class: "move-number" }, `${index + 1} `),
        chip(color),
        square,
        note && element("span", { class: "move-note", "data-tone": note.tone }, ` ${note.text}`),
      );
      button.addEventListener("click", () => this.#step(index + 1));
      this.#list.append(element("li", { "data-color": color }, button));
      return button;
    });
  }

  /** @param {string} iconName @param {string} label @param {string} key @param {() => number} target */
  #stepButton(iconName, label, key, target) {
    const button = element(
      "button",
      { type: "button", class: "icon-button", "aria-label": label, title: label },
      icon(iconName),
    );
    button.addEventListener("click", () => this.#step(target()));
    return { button, key, target };
  }

  /** @param {number} ply */
  #leadsSomewhere(ply) {
    return ply !== this.#ply && ply >= 0 && ply <= this.#buttons.length;
  }

  /** @param {number} ply */
  #step(ply) {
    if (this.#leadsSomewhere(ply))
      this.dispatchEvent(new CustomEvent("step", { bubbles: true, detail: { ply } }));
  }

  #onKey = (/** @type {KeyboardEvent} */ event) => {
    const listening = this.hasAttribute("hotkeys") || this.contains(document.activeElement);
    const step = this.#steps.find(({ key }) => key === event.key);
    if (!listening || !step || !isShortcut(event)) return;
    event.preventDefault();
    this.#step(step.target());
  };
}

customElements.define("move-list", MoveList);
