/** @import { GameState } from "./state.js" */

const PING_EVERY_MS = 10_000;
const ANSWER_WITHIN_MS = 8000;
const FIRST_RETRY_MS = 300;
const LONGEST_RETRY_MS = 5000;

/** A game's live socket, which notices when it has died and connects again. */
export class LiveSocket {
  #url;
  #listener;
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {string | null} */
  #token = null;
  #failures = 0;
  /** One timer does for the next ping, the wait for an answer and the next attempt. */
  #timer = 0;

  /**
   * @param {string} code
   * @param {{ message(message: GameState | { pong: number, now: number }): void, lost(): void }} listener
   */
  constructor(code, listener) {
    this.#url = `${location.origin.replace(/^http/, "ws")}/api/games/${code}/live`;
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

  #connect() {
    this.#close();
    const socket = new WebSocket(this.#url);
    this.#socket = socket;
    this.#after(ANSWER_WITHIN_MS, () => this.#giveUp());
    socket.onopen = () => this.#token && this.#send({ token: this.#token });
    socket.onclose = () => this.#giveUp();
    socket.onmessage = ({ data }) => {
      this.#failures = 0;
      this.#after(PING_EVERY_MS, () => this.#ping());
      this.#listener.message(JSON.parse(data));
    };
  }

  #check() {
    if (this.#socket) this.#ping();
    else this.#connect();
  }

  #ping() {
    if (this.#send({ ping: 1 })) this.#after(ANSWER_WITHIN_MS, () => this.#giveUp());
  }

  #giveUp() {
    this.#close();
    // At random, so that a restarted server is not met by everyone at once.
    const wait =
      Math.min(FIRST_RETRY_MS * 2 ** this.#failures++, LONGEST_RETRY_MS) * (0.5 + Math.random() / 2);
    this.#after(wait, () => this.#connect());
    this.#listener.lost();
  }

  #close() {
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
