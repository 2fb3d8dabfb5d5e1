// Draws one square of the board element.
import { element, icon, setAttributes } from "../ui/dom.js";
import { columnOf, discAt, discs, rowOf } from "./squares.js";

/** @import { BoardView } from "./board.js" */

const STAR_POINTS = ["c3", "g3", "c7", "g7"];
const PLACE_MS = 160;
const TURN_MS = 380;
const WAVE_STEP_MS = 65;

/** The kinds of mark, and what a screen reader says for each. */
export const MARKS = {
  stable: "stable",
  frontier: "frontier",
  good: "good move",
  bad: "bad move",
  hint: "hint",
  target: "at stake",
  counted: "counted",
  region: "highlighted",
  "black-move": "Black can play here",
  "white-move": "White can play here",
};

export class SquareView {
  #disc = element("span", { class: "disc" });
  /** @type {Animation | undefined} */
  #animation;

  /** @param {string} name */
  constructor(name) {
    this.name = name;
    this.element = element(
      "div",
      { class: "square", role: "gridcell", "data-square": name, "data-star": STAR_POINTS.includes(name) },
      this.#disc,
    );
  }

  /**
   * @param {BoardView} view
   * @param {{ playable: boolean, hinted: boolean, animated: boolean }} options
   */
  draw(view, { playable, hinted, animated }) {
    const { name } = this;
    const before = this.element.dataset.disc ?? null;
    const disc = discAt(view.board, name);
    const flips = playable ? view.flips?.[name] : undefined;
    const number = view.numbers?.[name];
    const label = view.labels?.[name] ?? (number ? { text: `${number}`, spoken: `move ${number}` } : null);
    const marks = (view.marks ?? []).filter((mark) => mark.square === name).map((mark) => mark.kind);
    const last = view.last?.square === name;
    const flipped = view.last?.flips.includes(name);

    const spoken = [
      name,
      disc ?? "empty",
      flips && view.hints !== false && `legal move, turns ${discs(flips.length)}`,
      last && "last move",
      flipped && "just turned",
      label && (label.spoken ?? `${label.text} ${label.note ?? ""}`.trim()),
      ...marks.map((kind) => MARKS[kind]),
    ];
    setAttributes(this.element, {
      "aria-label": spoken.filter(Boolean).join(", "),
      "data-disc": disc,
      "data-legal": Boolean(flips),
      "data-hinted": Boolean(flips) && hinted,
      "data-last": last,
      "data-flipped": flipped,
      "data-labelled": Boolean(label),
    });

    while (this.#disc.nextSibling) this.#disc.nextSibling.remove();
    if (label) {
      const note = label.note && element("small", {}, label.note);
      this.element.append(
        element("span", { class: "square-label", "data-tone": label.tone }, label.text, note),
      );
    }
    for (const kind of marks) {
      const sign = (kind === "good" && icon("check")) || (kind === "bad" && icon("close"));
      this.element.append(element("span", { class: "mark", "data-kind": kind }, sign));
    }

    if (disc === before) return;
    this.#settle();
    if (!animated || !disc) return;
    if (before) this.#turn(flipped ? view.last?.square : undefined);
    else
      this.#animation = this.#disc.animate(
        { scale: [1.22, 1], opacity: [0.3, 1] },
        { duration: PLACE_MS, easing: "ease-out" },
      );
  }

  #settle() {
    this.#animation?.cancel();
    this.#disc.removeAttribute("data-turning");
  }

  /**
   * Rolls the disc over, away from the move that turned it and the later the farther it lies.
   * @param {string} [origin]
   */
  #turn(origin = this.name) {
    const across = columnOf(this.name) - columnOf(origin);
    const down = rowOf(this.name) - rowOf(origin);
    const distance = Math.max(Math.abs(across), Math.abs(down));
    const axis = distance ? `${-down}, ${across}, 0` : "0, 1, 0";
    this.#disc.style.setProperty("--axis", axis);
    this.#disc.setAttribute("data-turning", "");
    const frames = [
      `scale(1) rotate3d(${axis}, -180deg)`,
      `scale(1.14) rotate3d(${axis}, -90deg)`,
      `scale(1) rotate3d(${axis}, 0deg)`,
    ];
    this.#animation = this.#disc.animate(
      { transform: frames },
      { duration: TURN_MS, delay: distance * WAVE_STEP_MS, easing: "ease-in-out", fill: "backwards" },
    );
    this.#animation.onfinish = () => this.#settle();
  }
}
