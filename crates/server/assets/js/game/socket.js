import { ApiError, api } from "../ui/api.js";

/** @import { MoveRequest, State, Pong } from "#wire" */
/** @typedef {{ message(message: State | Pong): void, lost(): void, gone(): void }} Listener */

const PING_EVERY_MS = 10_000;
const ANSWER_WITHIN_MS = 8000;
const MOVE_WITHIN_MS = 1500;
const FIRST_RETRY_MS = 300;
/** Retries stay this close for as long as a restart may take, and then draw apart. */
const EARLY_RETRY_MS = 5000;
const EARLY_RETRIES = 15;
const LONGEST_RETRY_MS = 60_000;

/** A game's live socket, which notices when it has died and connects again, unless the game is gone. */
export class LiveSocket {
  #path;
  #listener;
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {string | null} */
  #token = null;
  #failures = 0;
  /** No attempt is made before this time, at the server's wish. */
  #notBefore = 0;
  #asking = false;
  /** One timer does for the next ping, the wait for an answer and the next attempt. */
  #timer = 0;
  #giveUpMove = () => {};

  /**
   * @param {string} code
   * @param {Listener} listener
   */
  constructor(code, listener) {
    this.#path = `/api/games/${code}`;
    this.#listener = listener;
    addEventListener("offline", () => this.#ping());
    addEventListener("online", () => this.#check());
    document.addEventListener("visibilitychange", () => document.hidden || this.#check());
    // A page kept for the Back button must not count as present.
    addEventListener("pagehide", () => this.#close());
    addEventListener("pageshow", () => this.#check());
    this.#connect();
  }

  /** Shows the token's seat as present, now and after each reconnection. @param {string} token */
  identify(token) {
    const changesSeat = this.#token !== null && this.#token !== token;
    this.#token = token;
    if (changesSeat) this.#connect();
    else this.#send({ token });
  }

  /**
   * Sends a move the quick way. If it is stored, a state says so. This ends when it is time to try a request instead,
   * which can tell why a move fails.
   * @param {MoveRequest} move
   * @returns {Promise<void>}
   */
  async play(move) {
    if (!this.#token || !this.#send({ move })) return;
    // A dead socket would keep the opponent's move from us. Giving up at once would add to a slow server's load.
    this.#after(MOVE_WITHIN_MS, () => this.#ping());
    return new Promise((resume) => {
      this.#giveUpMove = resume;
      setTimeout(resume, MOVE_WITHIN_MS);
    });
  }

  #connect() {
    this.#close();
    const socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}${this.#path}/live`);
    this.#socket = socket;
    this.#after(ANSWER_WITHIN_MS, () => this.#giveUp());
    socket.onopen = () => this.#token && this.#send({ token: this.#token });
    socket.onclose = () => this.#giveUp();
    socket.onmessage = ({ data }) => {
      this.#failures = 0;
      this.#after(PING_EVERY_MS, () => this.#ping());
      const message = JSON.parse(data);
      if ("error" in message) this.#giveUpMove();
      else this.#listener.message(message);
    };
  }

  #check() {
    if (this.#socket) this.#ping();
    else this.#reconnect();
  }

  /** A browser is not told why a socket was refused, so a plain request goes first. */
  async #reconnect() {
    if (this.#asking || this.#notBefore === Number.POSITIVE_INFINITY) return;
    if (performance.now() < this.#notBefore)
      return this.#after(this.#notBefore - performance.now(), () => this.#reconnect());
    this.#asking = true;
    try {
      await api(this.#path, { token: this.#token });
      this.#connect();
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      const gone = error.code === "unknown_game";
      this.#notBefore = gone ? Number.POSITIVE_INFINITY : performance.now() + error.retryAfter;
      if (gone) this.#listener.gone();
      else this.#giveUp();
    } finally {
      this.#asking = false;
    }
  }

  #ping() {
    if (this.#send({ ping: 1 })) this.#after(ANSWER_WITHIN_MS, () => this.#giveUp());
  }

  #giveUp() {
    this.#close();
    const longest = this.#failures < EARLY_RETRIES ? EARLY_RETRY_MS : LONGEST_RETRY_MS;
    // At random, so that a restarted server is not met by everyone at once.
    const wait = Math.min(FIRST_RETRY_MS * 2 ** this.#failures++, longest) * (0.5 + Math.random() / 2);
    this.#after(wait, () => this.#reconnect());
    this.#listener.lost();
  }

  #close() {
    this.#giveUpMove();
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket.close();
    this.#socket = null;
  }

  /** @param {object} message */
  #send(message) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(JSON.stringify(message));
    return true;
  }

  /** @param {number} ms @param {() => void} action */
  #after(ms, action) {
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(action, ms);
  }
}
