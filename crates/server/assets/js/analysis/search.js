// One search at a time of the position on show, and the best values found so far for each position.
import { stream } from "../ui/api.js";
import { sleep } from "../ui/time.js";

/**
 * @import { Effort, Stop, Values } from "#wire"
 * @typedef {{ effort: Effort, began: number, latest?: Values }} Running
 */

/** Positions that are only stepped past are not searched. */
const SETTLE_MS = 80;

/** @param {Values} values */
export const exactCount = ({ moves }) => moves.filter(({ kind }) => kind === "exact").length;

/** A new search begins shallow, and must catch up before its values are shown. @param {Values} a @param {Values} b */
const isBehind = (a, b) =>
  (exactCount(a) - exactCount(b) || a.depth - b.depth || (a.confidence ?? 0) - (b.confidence ?? 0)) < 0;

export class Search {
  /** @type {Running | null} */
  running = null;
  /** @type {{ error: unknown, effort: Effort } | null} */
  failed = null;
  /** @type {Map<string, Values>} */
  #values = new Map();
  /** @type {Map<string, Stop | "asked" | null>} Why the last search of a position ended short of exact values. */
  #endings = new Map();
  /** @type {string | null} */
  #position = null;
  #aborter = new AbortController();
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  get values() {
    return this.#values.get(this.#position ?? "");
  }

  get stopped() {
    return this.running ? undefined : this.#endings.get(this.#position ?? "");
  }

  /** Leaves the last position, and searches this one unless that has been done. @param {string | null} position */
  turnTo(position) {
    this.#abort();
    this.#position = position;
    if (this.stopped === undefined || this.stopped === "busy") this.run("usual");
  }

  stop() {
    this.#abort();
    if (this.#position) this.#endings.set(this.#position, "asked");
    this.#onChange();
  }

  /** The caller draws its beginning. @param {Effort} effort */
  async run(effort) {
    this.#abort();
    const [position, { signal }] = [this.#position, this.#aborter];
    if (!position) return;
    /** @type {Running} */
    const running = { effort, began: performance.now() };
    this.running = running;
    this.#endings.delete(position);
    await sleep(SETTLE_MS);
    try {
      const isLast = (/** @type {Values} */ { done }) => done;
      for await (const values of stream("/api/analysis", { body: { position, effort }, signal, isLast })) {
        running.latest = values;
        if (!this.values || !isBehind(values, this.values)) this.#values.set(position, values);
        if (values.done) {
          this.#endings.set(position, values.stopped);
          this.running = null;
        }
        this.#onChange();
      }
    } catch (error) {
      if (signal.aborted) return;
      [this.running, this.failed] = [null, { error, effort }];
      this.#onChange();
    }
  }

  #abort() {
    this.#aborter.abort();
    this.#aborter = new AbortController();
    [this.running, this.failed] = [null, null];
  }
}
