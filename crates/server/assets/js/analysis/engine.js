// The engine's running opinion of the position on show: a value for each square, and the best lines.

import { outlookWords, signed, turnWords } from "../study/words.js";
import { stream } from "../ui/api.js";
import { byId, element, find } from "../ui/dom.js";
import { failure, pressable, refill } from "../ui/parts.js";
import { Stored } from "../ui/storage.js";
import { say } from "../ui/words.js";

/** @import { Choice, Color, Frame, Values } from "#wire" */

const LINES_SHOWN = 3;
const MOVES_SHOWN = 10;
/** Positions that are only stepped past are not searched. */
const SETTLE_MS = 80;
/** The lead at which the bar is three quarters full. */
const BAR_DISCS = 12;

const preferences = new Stored("analysis", { initial: { engine: true } });

export class EnginePanel {
  #card = byId("engine");
  #switch = find('[name="engine"]', HTMLInputElement);
  /** @type {Map<string, Values>} The deepest so far, by position. */
  #known = new Map();
  /** @type {Frame | null} */
  #frame = null;
  /** @type {Color | null} Who had no move before it. */
  #passer = null;
  #search = new AbortController();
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
    const labels = (this.#values?.moves ?? []).map(({ square, score, kind, loss }) => {
      const text = signed(score, kind);
      const spoken = say("analysis-value", { value: text, kind, best: !loss });
      const note = kind === "estimate" ? undefined : say("position-kind", { kind });
      return [square, { text, spoken, note, tone: loss ? undefined : "gold" }];
    });
    return Object.fromEntries(labels);
  }

  get #values() {
    return this.#switch.checked && this.#frame ? this.#known.get(this.#frame.position) : undefined;
  }

  async #restart() {
    this.#search.abort();
    this.#search = new AbortController();
    const { signal } = this.#search;
    const frame = this.#frame;
    this.#draw();
    if (!frame?.to_move || !this.#switch.checked || this.#values?.done) return;
    await new Promise((resume) => setTimeout(resume, SETTLE_MS));
    try {
      const isLast = (/** @type {Values} */ { done }) => done;
      for await (const values of stream("/api/analysis", {
        body: { position: frame.position },
        signal,
        isLast,
      })) {
        if (!values.done && values.depth < (this.#values?.depth ?? 0)) continue;
        this.#known.set(frame.position, values);
        this.#draw();
        this.#onValues();
      }
    } catch (error) {
      if (signal.aborted) return;
      this.#part("spinner").hidden = true;
      refill(
        this.#part("lines"),
        failure(error, () => this.#restart()),
      );
    }
  }

  /** @param {string} name */
  #part(name) {
    return find(`.engine-${name}`, HTMLElement, this.#card);
  }

  #draw() {
    const [frame, values] = [this.#frame, this.#values];
    if (!frame) return;
    const kind = values?.moves[0]?.kind;
    const searching = Boolean(frame.to_move) && this.#switch.checked && !values?.done;
    const idle = say("analysis-idle", { cause: !frame.to_move ? "over" : searching ? "thinking" : "off" });
    this.#part("outlook").textContent = values && kind ? outlookWords(values.evaluation, kind) : idle;
    const turn = turnWords(frame, this.#passer);
    this.#part("state").textContent =
      values && kind ? say("analysis-state", { turn, kind, depth: values.depth }) : turn;
    this.#part("state").title = kind ? say("position-kind-meaning", { kind }) : "";
    this.#part("spinner").hidden = !searching;

    const lead = frame.result?.reduce((black, white) => black - white) ?? values?.evaluation;
    // The bar stays where it was until the new position has a value.
    if (lead !== undefined || !searching) {
      const share = 50 + (50 * (lead ?? 0)) / (Math.abs(lead ?? 0) + BAR_DISCS);
      this.#part("bar").style.setProperty("--black", `${share}%`);
    }
    refill(
      this.#part("lines"),
      ...(values?.moves.slice(0, LINES_SHOWN).map((move) => this.#line(move)) ?? []),
    );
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
