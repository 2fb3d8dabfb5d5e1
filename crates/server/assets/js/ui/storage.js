/**
 * A JSON value kept in the browser under `outflank.NAME`, with the version of its shape.
 *
 * Where storage is blocked or full, or holds a newer version's value (which is left untouched), the value
 * lasts as long as the page.
 * @template Value
 */
export class Stored {
  #key;
  #options;
  /** @type {Value | undefined} */
  #unsaved;
  /** @type {Set<(value: Value) => void>} */
  #listeners = new Set();

  /**
   * @param {string} name
   * @param {object} options
   * @param {number} options.version Raise it when the shape changes; older values are then dropped.
   * @param {Value} options.initial Fields that a saved object lacks are taken from here.
   * @param {boolean} [options.perTab] Keep it for this tab alone.
   */
  constructor(name, options) {
    this.#key = `outflank.${name}`;
    this.#options = options;
    addEventListener("storage", ({ key }) => key === this.#key && this.#notify());
  }

  /** @returns {Value} */
  get() {
    if (this.#unsaved !== undefined) return this.#unsaved;
    const { version } = this.#options;
    const initial = structuredClone(this.#options.initial);
    const saved = this.#read();
    if (saved?.version !== version) return initial;
    if (kindOf(saved.data) !== kindOf(initial)) return initial;
    return kindOf(initial) === "object" ? { ...initial, ...saved.data } : saved.data;
  }

  /** @param {Value} value */
  set(value) {
    this.#unsaved = this.#write(value) ? undefined : value;
    this.#notify();
  }

  /** @param {(value: Value) => Value} change */
  update(change) {
    this.set(change(this.get()));
  }

  /**
   * Calls `listener` after each change, whichever tab made it.
   * @param {(value: Value) => void} listener
   * @returns {() => void} Ends the subscription.
   */
  subscribe(listener) {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  get #area() {
    return this.#options.perTab ? sessionStorage : localStorage;
  }

  /** @returns {{ version: number, data: Value } | null} */
  #read() {
    try {
      return JSON.parse(this.#area.getItem(this.#key) ?? "null");
    } catch {
      return null;
    }
  }

  /** @param {Value} data */
  #write(data) {
    const { version } = this.#options;
    if ((this.#read()?.version ?? 0) > version) return false;
    try {
      this.#area.setItem(this.#key, JSON.stringify({ version, data }));
      return true;
    } catch {
      return false;
    }
  }

  #notify() {
    for (const listener of this.#listeners) listener(this.get());
  }
}

/** @param {unknown} value */
function kindOf(value) {
  return Array.isArray(value) ? "array" : value === null ? "null" : typeof value;
}
