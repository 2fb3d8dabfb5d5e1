// The workers of this page: started when they are needed, and replaced when one is stopped or crashes.
import { byId } from "../ui/dom.js";
import { siteAddress } from "../ui/site-address.js";
import { language } from "../ui/words.js";

/**
 * @import { Job, Kit, Notice, Reply, Setup } from "./messages.js"
 *
 * @typedef {object} Terms
 * @property {AbortSignal} [signal]
 * @property {(line: string) => void} [onLine]
 * @property {boolean} [long] It lets other jobs go first.
 */

/** Each takes some 70 MB, and a phone's further cores are slow ones. */
const MOST_SEARCHERS = 4;

/** A worker could not start, or has crashed. */
export class WorkerFailure extends Error {}

/** @type {Kit} */
const kit = JSON.parse(byId("offline").dataset.kit ?? "");
for (const file of Object.values(kit)) file.address = siteAddress(file.address);

class Desk {
  #worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });

  /** @param {boolean} searches */
  constructor(searches) {
    this.ready = this.#exchange({ kit, language, searches });
    // A spare that fails is found out by its first job.
    this.ready.catch(() => {});
  }

  /** @param {Job} job @param {Terms} terms */
  async answer(job, terms) {
    return /** @type {Reply} */ ((await this.#exchange(job, terms)).reply);
  }

  end() {
    this.#worker.terminate();
  }

  /** @param {Setup | Job} message @param {Terms} [terms] @returns {Promise<Notice>} */
  #exchange(message, { signal, onLine } = {}) {
    return new Promise((resolve, reject) => {
      signal?.addEventListener("abort", () => reject(signal.reason));
      this.#worker.onerror = (event) => {
        event.preventDefault();
        reject(new WorkerFailure(event.message));
      };
      this.#worker.onmessage = (/** @type {MessageEvent<Notice>} */ { data }) => {
        if (data.line) onLine?.(data.line);
        else if (data.failure) reject(new WorkerFailure(data.failure));
        else resolve(data);
      };
      this.#worker.postMessage(message);
    });
  }
}

class Pool {
  #searches;
  #size;
  /** @type {Desk[]} Those that are sure to be ready come first. */
  #idle = [];
  #busy = 0;
  /** A job has failed on two workers in a row. */
  hasFailed = false;
  /** @type {{ long?: boolean, begin: () => void }[]} */
  #waiting = [];

  /** @param {{ searches: boolean, size: number }} options */
  constructor({ searches, size }) {
    this.#searches = searches;
    this.#size = size;
  }

  /** Has a worker ready for the next job. */
  warm() {
    if (this.#idle.length === 0) this.#idle.push(new Desk(this.#searches));
  }

  /**
   * A job whose worker fails is tried once more on a new one.
   * @param {Job} job
   * @param {Terms} [terms]
   * @throws {WorkerFailure}
   */
  async run(job, terms = {}) {
    await new Promise((begin) => {
      this.#waiting.push({ long: terms.long, begin: () => begin(undefined) });
      this.#admit();
    });
    try {
      return await this.#attempt(job, terms).catch((error) =>
        error instanceof WorkerFailure ? this.#attempt(job, terms) : Promise.reject(error),
      );
    } catch (error) {
      this.hasFailed ||= error instanceof WorkerFailure;
      throw error;
    } finally {
      this.#busy--;
      this.#admit();
    }
  }

  /** A search cannot be paused, so a short job gets a worker more rather than wait behind long ones. */
  #admit() {
    const next = this.#waiting.find(({ long }) => !long) ?? this.#waiting[0];
    if (!next || this.#busy >= this.#size + Number(this.#searches && !next.long)) return;
    this.#waiting.splice(this.#waiting.indexOf(next), 1);
    this.#busy++;
    next.begin();
    this.#admit();
  }

  /** @param {Job} job @param {Terms} terms */
  async #attempt(job, terms) {
    const { signal, onLine } = terms;
    signal?.throwIfAborted();
    const desk = this.#idle.shift() ?? new Desk(this.#searches);
    try {
      await desk.ready;
      // An analysis usually ends by being stopped, and the next one must not wait for a new worker.
      if (onLine) this.warm();
      const reply = signal?.aborted ? null : await desk.answer(job, terms);
      this.#idle.unshift(desk);
      if (reply) return reply;
    } catch (error) {
      desk.end();
      throw error;
    }
    throw signal?.reason;
  }
}

/** For all that takes no search, so that a move or a board never waits for the engine. */
export const clerk = new Pool({ searches: false, size: 1 });

export const searchers = new Pool({
  searches: true,
  size: Math.min(navigator.hardwareConcurrency || 1, MOST_SEARCHERS),
});
