// The engine's running opinion of the position on show: a value for each square, and the best lines.

import { outlookWords, signed, turnWords } from "../study/words.js";
import { byId, element, find } from "../ui/dom.js";
import { failure, pressable, refill } from "../ui/parts.js";
import { Stored } from "../ui/storage.js";
import { say } from "../ui/words.js";
import { mountEffort } from "./effort.js";
import { Search } from "./search.js";

/** @import { Choice, Color, Frame } from "#wire" */

const LINES_SHOWN = 3;
const MOVES_SHOWN = 10;
const BOOK_MOVES_SHOWN = 3;
/** The lead at which the bar is three quarters full. */
const BAR_DISCS = 12;

const preferences = new Stored("analysis", { initial: { engine: true } });

export class EnginePanel {
  #card = byId("engine");
  #switch = find('[name="engine"]', HTMLInputElement);
  /** @type {Frame | null} */
  #frame = null;
  /** @type {Color | null} Who had no move before it. */
  #passer = null;
  #search = new Search(() => {
    this.#draw();
    this.#onValues();
  });
  #drawEffort = mountEffort(this.#search, () => this.#draw());
  #onValues;
  #play;

  /** @param {() => void} onValues @param {(moves: string) => void} play */
  constructor(onValues, play) {
    this.#onValues = onValues;
    this.#play = play;
    this.#switch.checked = preferences.get().engine;
    this.#switch.addEventListener("change", () => {
      preferences.set({ engine: this.#switch.checked });
      this.#restart();
      onValues();
    });
  }

  /** Stops searching the last position and starts on this one. @param {Frame | null} frame @param {Color | null} passer */
  follow(frame, passer) {
    const same = frame?.position === this.#frame?.position;
    if (same && passer === this.#passer) return;
    [this.#frame, this.#passer] = [frame, passer];
    this.#restart();
  }

  /** @returns {Record<string, import("../board/board.js").Label>} */
  get labels() {
    const labels = (this.#search.values?.moves ?? []).map(({ square, score, kind, loss }) => {
      const text = signed(score, kind);
      const spoken = say("analysis-value", { value: text, kind, best: !loss });
      const note = kind === "estimate" ? undefined : say("position-kind", { kind });
      return [square, { text, spoken, note, tone: loss ? undefined : "gold" }];
    });
    return Object.fromEntries(labels);
  }

  #restart() {
    this.#search.turnTo(this.#switch.checked && this.#frame?.to_move ? this.#frame.position : null);
    this.#draw();
  }

  /** @param {string} name */
  #part(name) {
    return find(`.engine-${name}`, HTMLElement, this.#card);
  }

  #draw() {
    const [frame, { values, running }] = [this.#frame, this.#search];
    this.#drawEffort();
    this.#card.toggleAttribute("data-off", !this.#switch.checked);
    if (!frame) return;
    const kind = values?.kind;
    const searching = Boolean(running);
    const cause = !frame.to_move
      ? "over"
      : !this.#switch.checked
        ? "off"
        : searching
          ? "thinking"
          : "stopped";
    const idle = say("analysis-idle", { cause });
    this.#part("outlook").textContent = values && kind ? outlookWords(values.evaluation, kind) : idle;
    const turn = turnWords(frame, this.#passer);
    this.#part("state").textContent =
      values && kind
        ? say("analysis-state", { turn, kind, depth: values.depth, toEnd: values.confidence !== null })
        : turn;
    this.#part("state").title = kind ? say("position-kind-meaning", { kind }) : "";
    this.#part("spinner").hidden = !searching;

    const lead = frame.result?.reduce((black, white) => black - white) ?? values?.evaluation;
    // The bar stays where it was until the new position has a value.
    if (lead !== undefined || !searching) {
      const share = 50 + (50 * (lead ?? 0)) / (Math.abs(lead ?? 0) + BAR_DISCS);
      this.#part("bar").style.setProperty("--black", `${share}%`);
    }
    refill(this.#part("lines"), ...this.#lines());
  }

  /** Once the search has passed the book, the book's values take the place of the last line. */
  #lines() {
    const { values, failed } = this.#search;
    if (failed) {
      const again = () => {
        this.#search.run(failed.effort);
        this.#draw();
      };
      return [failure(failed.error, again)];
    }
    const lines = values?.moves.slice(0, LINES_SHOWN).map((move) => this.#line(move)) ?? [];
    if (!values?.book.length || values.kind === "book") return lines;
    const moves = values.book
      .slice(0, BOOK_MOVES_SHOWN)
      .map(({ square, score, kind }) => element("span", {}, `${square} ${signed(score, kind)}`));
    const name = element("span", { class: "badge" }, say("position-kind", { kind: "book" }));
    return [
      ...lines.slice(0, LINES_SHOWN - 1),
      element("p", { class: "engine-line book-line" }, name, ...moves),
    ];
  }

  /** @param {Choice} move */
  #line({ score, kind, loss, line }) {
    const buttons = line
      .slice(0, MOVES_SHOWN)
      .map((square, index) =>
        pressable(
          () => this.#play(line.slice(0, index + 1).join("")),
          { tabindex: index > 0 && -1, title: say("analysis-play-up-to", { square }) },
          square,
        ),
      );
    const value = element(
      "span",
      { class: "badge", "data-tone": !loss && "gold", title: say("position-kind-meaning", { kind }) },
      signed(score, kind),
    );
    return element("p", { class: "engine-line" }, value, ...buttons);
  }
}
