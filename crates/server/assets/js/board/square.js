// Draws one square of the board element.
import { element, icon, setAttributes } from "../ui/dom.js";
import { list, say } from "../ui/words.js";
import { columnOf, discAt, rowOf } from "./squares.js";

/** @import { BoardView } from "./board.js" */

const STAR_POINTS = ["c3", "g3", "c7", "g7"];
const PLACE_MS = 160;
const TURN_MS = 380;
const WAVE_STEP_MS = 65;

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
    const label =
      view.labels?.[name] ??
      (number ? { text: `${number}`, spoken: say("board-move-number", { number }) } : null);
    const marks = (view.marks ?? []).filter((mark) => mark.square === name).map((mark) => mark.kind);
    const last = view.last?.square === name;
    const flipped = view.last?.flips.includes(name);

    const spoken = playable && [
      say("board-square", { square: name, disc: disc ?? "none" }),
      flips && view.hints !== false && say("board-legal", { discs: flips.length }),
      last && say("board-last"),
      flipped && say("board-turned"),
      ...(label?.spoken ? [label.spoken] : [label?.text, label?.note]),
      ...marks.map((kind) => say("board-mark", { kind })),
    ];
    setAttributes(this.element, {
      "aria-label":
        spoken &&
        list(
          spoken.flatMap((fact) => fact || []),
          "unit",
        ),
      "data-disc": disc,
      "data-legal": Boolean(flips),
      "data-hinted": Boolean(flips) && hinted,
      "data-last": last,
      "data-flipped": flipped,
      "data-labelled": Boolean(label),
      "data-shared": marks.includes("black-move") && marks.includes("white-move"),
    });

    while (this.#disc.nextSibling) this.#disc.nextSibling.remove();
    if (label) {
      const note = label.note && element("small", {}, ` ${label.note}`);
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
