// A tournament's latest state, kept up to date by requests that the server holds until something changes.
import { ApiError, api } from "../ui/api.js";
import { sleep } from "../ui/time.js";
import { checkKeys, keysOf } from "./keys.js";

/** @import { Tournament } from "#wire" */

/** Results that come together are drawn together. */
const REST_MS = 250;
const HIDDEN_REST_MS = 4000;
const FIRST_RETRY_MS = 500;
const LONGEST_RETRY_MS = 5000;

/** Asks for no more than concerns this browser's player. @param {string} code */
const ownPart = (code) => `player=${keysOf(code).player?.id ?? 0}`;

export class Live {
  /** @type {Tournament} */
  state;
  connected = true;
  /** How far the server's clock is ahead of this one. */
  #skew;
  /** @type {Set<() => void>} */
  #listeners = new Set();
  #isWhole;
  #failures = 0;
  /** @type {(value?: unknown) => void} */
  #wake = () => {};

  /** @param {Tournament} state @param {boolean} isWhole False to follow only the player's own part. */
  constructor(state, isWhole) {
    this.state = state;
    this.#isWhole = isWhole;
    document.addEventListener("visibilitychange", () => this.#wake());
    this.path = `/api/tournaments/${state.code}`;
    this.#skew = state.now - Date.now();
    this.#follow();
  }

  /** The server's time. */
  get now() {
    return Date.now() + this.#skew;
  }

  /** Calls `draw` now and after every change. @param {() => void} draw */
  onChange(draw) {
    this.#listeners.add(draw);
    draw();
  }

  /** Tells the listeners of a change, also of one that only this page knows. */
  notify() {
    for (const draw of this.#listeners) draw();
  }

  /**
   * Takes a state that came as the answer to a request.
   * @param {Tournament} state
   * @param {boolean} [isNews] Usually, whether it is later than the one that is known.
   */
  take(state, isNews = state.version > this.state.version) {
    this.#skew = state.now - Date.now();
    if (isNews) this.state = state;
    if (isNews || !this.connected) {
      this.connected = true;
      this.notify();
    }
  }

  /** @param {string[]} query */
  async refresh(...query) {
    if (!this.#isWhole) query.push(ownPart(this.state.code));
    const [known, wasCutOff] = [this.state, this.#failures > 0];
    /** @type {Tournament} */
    const state = await api(`${this.path}?${query.join("&")}`);
    // Before anything is drawn, so that nobody is shown another's place as their own.
    if (wasCutOff || state.version < known.version) await checkKeys(state.code);
    // Unless another answer has overtaken this one, the server is right: it may have been restored from a backup.
    if (this.state === known) this.take(state, wasCutOff || state.version !== known.version);
    else this.take(state);
  }

  /** A browser has six connections to a site, so tabs that are out of sight must not each hold one. */
  async #glance() {
    /** @type {Tournament} */
    const { version } = await api(`${this.path}?${ownPart(this.state.code)}`);
    if (version !== this.state.version) await this.refresh();
    if (!document.hidden) return;
    await new Promise((wake) => {
      this.#wake = wake;
      setTimeout(wake, HIDDEN_REST_MS);
    });
  }

  async #follow() {
    for (;;) {
      try {
        // After a failure the server is asked to answer at once, so that the warning goes.
        if (this.#failures) await this.refresh();
        else if (document.hidden) await this.#glance();
        else await this.refresh(`after=${this.state.version}`);
        this.#failures = 0;
        await sleep(REST_MS);
      } catch (error) {
        if (!(error instanceof ApiError)) throw error;
        // One failure may be only a phone that has slept.
        if (++this.#failures === 2) {
          this.connected = false;
          this.notify();
        }
        const wait = Math.min(FIRST_RETRY_MS * 2 ** (this.#failures - 1), LONGEST_RETRY_MS);
        await sleep(Math.max(error.retryAfter, wait * (0.5 + Math.random() / 2)));
      }
    }
  }
}

/** @type {Map<string, Live>} */
const followed = new Map();

/** Follows the whole of a tournament. @param {Tournament} state */
export function follow(state) {
  const live = new Live(state, true);
  followed.set(state.code, live);
  return live;
}

/** Follows at least the player's own part. It waits while the server cannot be reached. @param {string} code */
export async function followCode(code) {
  while (!followed.has(code)) {
    try {
      /** @type {Tournament} */
      const state = await api(`/api/tournaments/${code}?${ownPart(code)}`);
      if (!followed.has(code)) followed.set(code, new Live(state, false));
    } catch (error) {
      if (error instanceof ApiError && error.status === 404) break;
      await sleep(LONGEST_RETRY_MS);
    }
  }
  return followed.get(code);
}
