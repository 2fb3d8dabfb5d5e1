// The counting trainer: say the final score of a line without playing it, and then see it counted move by move.

import { marksOn } from "../board/squares.js";
import { addressOf, keepAddress } from "../study/address.js";
import { LinePlayer } from "../study/line-player.js";
import { outcomeHeading } from "../study/outcome.js";
import { reveal, showView } from "../study/view.js";
import { signed, turnWords } from "../study/words.js";
import { announce, toastError } from "../ui/announce.js";
import { api } from "../ui/api.js";
import { chip, element, setAttributes } from "../ui/dom.js";
import { aside, button, buttonRow, pressable, refill } from "../ui/parts.js";
import { siteAddress } from "../ui/site-address.js";
import { say } from "../ui/words.js";
import { countingRecord, LENGTHS, noteCount } from "./counting-record.js";

/** @import { Color, Count, CountingTask } from "#wire" */

const SQUARES = 64;

/** Other text is sent as it is, for the server to say what is wrong. @param {string | null} text */
const numberIn = (text) => (text && /^\d+$/.test(text) ? Number(text) : text || null);

/** @param {CountingTask["line"]} line @param {number} [played] Moves that are on the board, and need no number. */
const numbered = (line, played = 0) => ({
  labels: Object.fromEntries(
    line.slice(played).map(({ square, color }, index) => {
      const number = played + index + 1;
      return [square, { text: `${number}`, tone: color, spoken: say("counting-square", { number, color }) }];
    }),
  ),
});

/** @param {{ color: Color, square: string }} move */
const moveName = ({ color, square }) => [
  chip(color),
  element("span", { "aria-hidden": "true" }, square),
  element("span", { class: "visually-hidden" }, say("counting-move", { color, square })),
];

export class CountingTrainer {
  #area;
  #about;
  #visit;
  #player = new LinePlayer();
  /** @type {CountingTask | null} */
  #task = null;
  /** @type {HTMLElement[]} A row for the start, and one for each move. */
  #rows = [];

  /** @param {HTMLElement} area @param {HTMLElement} about @param {(address: string) => void} visit */
  constructor(area, about, visit) {
    this.#area = area;
    this.#about = about;
    this.#visit = visit;
    this.#player.addEventListener("change", () => this.#followLine());
  }

  /** Fetches what the address asks for. @param {URLSearchParams} query @returns {Promise<() => void>} Shows it. */
  async prepare(query) {
    const record = countingRecord.get();
    const length = numberIn(query.get("counting")) ?? record.length;
    const number = numberIn(query.get("number")) ?? record.answered;
    /** @type {CountingTask} */
    const task = await api("/api/counting/next", { body: { length, number } });
    return () => {
      keepAddress(addressOf("/puzzles", { counting: length, number }));
      this.#ask(task, Number(number));
    };
  }

  stop() {
    this.#task = null;
    this.#player.close();
  }

  /** @param {CountingTask} task @param {number} number */
  #ask(task, number) {
    const { frame, color, prompt, line } = task;
    this.#task = task;
    this.#drawAbout(line.length);
    showView({ board: frame.board, ...numbered(line) });

    const attributes = { type: "number", inputmode: "numeric", min: 0, max: SQUARES, required: true };
    const label = say("counting-answer", { color });
    const input = element("input", { ...attributes, value: frame[color], "aria-label": label });
    input.addEventListener("focus", () => input.select());
    const nudge = (/** @type {number} */ by) =>
      pressable(
        () => input.stepUp(by),
        { class: "button", title: say("counting-nudge", { more: by > 0 }) },
        signed(by),
      );
    const check = element("button", { class: "button primary" }, say("counting-check"));
    const form = element("form", { class: "count-form" }, nudge(-1), input, nudge(1), check);
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#answer(task, number, input.valueAsNumber);
    });
    const byKeyboard = this.#area.matches(":focus-visible");
    refill(
      this.#area,
      element("h2", {}, chip(color), prompt),
      form,
      element("ol", { class: "count-line" }, ...line.map((move) => element("li", {}, ...moveName(move)))),
      aside(say("counting-method", { color, discs: frame[color] })),
      buttonRow(button(say("counting-show"), () => this.#answer(task, number), { symbol: "bulb" })),
    );
    if (byKeyboard) input.focus();
    announce(prompt);
  }

  /** @param {number} length */
  #drawAbout(length) {
    const options = LENGTHS.map((count) =>
      element("option", { value: count, selected: count === length }, say("counting-length", { count })),
    );
    const choice = element("select", { "aria-label": say("counting-choose-length") }, ...options);
    choice.addEventListener("change", () => {
      countingRecord.update((record) => ({ ...record, length: Number(choice.value), run: 0 }));
      this.#visit(siteAddress("/puzzles?counting"));
    });
    const { right, answered } = countingRecord.get();
    const standing = element("span", { class: "eyebrow" }, say("counting-record", { right, answered }));
    this.#about.replaceChildren(standing, choice);
  }

  /** @param {CountingTask} task @param {number} number @param {number} [discs] Without them, gives up. */
  async #answer(task, number, discs) {
    const moves = task.line.map(({ square }) => square).join("");
    try {
      /** @type {Count} */
      const count = await api("/api/counting/attempts", {
        body: { start: task.frame.position, moves, discs },
      });
      if (task !== this.#task) return;
      noteCount(number, task.line.length, count.correct);
      this.#drawAbout(task.line.length);
      this.#showCount(task, count, discs);
    } catch (error) {
      if (task === this.#task) toastError(error);
    }
  }

  /** @param {CountingTask} task @param {Count} count @param {number} [guess] */
  #showCount({ frame, line: moves }, { correct, color, discs, steps, frames }, guess) {
    const heading = correct
      ? outcomeHeading("right", say("counting-right", { color, discs }))
      : guess === undefined
        ? outcomeHeading("shown", say("counting-result", { color, discs }))
        : outcomeHeading("wrong", say("counting-wrong", { color, discs, guess }));
    const line = { position: frame.position, squares: moves.map(({ square }) => square), frames };
    const cells = [
      [[say("counting-start")], "", "", frame[color]],
      ...steps.map((step) => [
        moveName(step),
        say("counting-step", { own: step.color === color, turned: step.turned }),
        signed(step.change),
        step.discs,
      ]),
    ];
    this.#rows = cells.map(([name, how, change, total], index) =>
      pressable(
        () => this.#player.open(line, index),
        { "data-step": true },
        element("span", {}, .../** @type {(Node | string)[]} */ (name)),
        element("span", { class: "muted" }, `${how}`),
        element("span", {}, `${change}`),
        element("b", {}, `${total}`),
      ),
    );
    const next = () => this.#visit(siteAddress("/puzzles?counting"));
    const { length } = countingRecord.get();
    refill(
      this.#area,
      heading,
      element("ol", { class: "count-steps" }, ...this.#rows.map((row) => element("li", {}, row))),
      element("p", {}, turnWords(frames.at(-1) ?? frame)),
      buttonRow(
        button(say("counting-next", { longer: length > moves.length }), next, {
          style: "primary",
          symbol: "arrow",
        }),
      ),
    );
    announce(heading.textContent ?? "");
    reveal(this.#area.firstElementChild);
    this.#player.open(line, 0, moves.length);
  }

  #followLine() {
    const { frame, index } = this.#player;
    if (!frame || !this.#task) return;
    const { board, last } = frame;
    showView({
      board,
      last,
      marks: marksOn(last?.flips ?? [], "counted"),
      ...numbered(this.#task.line, index),
    });
    for (const [step, row] of this.#rows.entries())
      setAttributes(row, { "aria-current": step === index && "step" });
  }
}
