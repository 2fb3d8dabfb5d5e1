// A local game's stand-in for the socket: it tells of each change, lets the bot move, and lets flags fall.
import { toast, toastError } from "../ui/announce.js";
import { ApiError, api } from "../ui/api.js";
import { sleep } from "../ui/time.js";
import { say } from "../ui/words.js";
import { logs } from "./logs.js";

/** @import { State } from "#wire" */

const RETRY_MS = 5000;

export class LocalLine {
  #code;
  #listener;
  #timer = 0;
  /** The game that the bot is thinking about. */
  #thinkingAbout = /** @type {string | null} */ (null);

  /** @param {string} code @param {import("../game/socket.js").Listener} listener */
  constructor(code, listener) {
    this.#code = code;
    this.#listener = listener;
    let warned = false;
    logs.subscribe(() => {
      if (logs.unsaved && !warned) toast(say("offline-game-unsaved"));
      warned = logs.unsaved;
      this.#look();
    });
    addEventListener("pageshow", () => this.#look());
    this.#look();
  }

  /** Whoever has this device is present. */
  identify() {}

  /** Moves go as requests, which stay on this device too. */
  async play() {}

  async #look() {
    try {
      /** @type {State} */
      const state = await api(`/api/games/${this.#code}`);
      this.#listener.message(state);
      const { clock, to_move: mover } = state;
      this.#lookAt(clock?.running ? clock.since + clock[clock.running] : state.expires_at);
      if (mover && state.players[mover].bot) await this.#letBotMove(state);
    } catch (error) {
      if (error instanceof ApiError && error.code === "unknown_game") return this.#listener.gone();
      toastError(error);
      this.#lookAt(Date.now() + RETRY_MS);
    }
  }

  /** @param {number | null} time */
  #lookAt(time) {
    clearTimeout(this.#timer);
    if (time) this.#timer = window.setTimeout(() => this.#look(), time - Date.now());
  }

  /** @param {State} state */
  async #letBotMove({ moves }) {
    if (this.#thinkingAbout === moves) return;
    this.#thinkingAbout = moves;
    const path = `/api/games/${this.#code}`;
    try {
      /** @type {{ show_at: number } | null} */
      const move = await api(`${path}/bot-choice`);
      await sleep((move?.show_at ?? 0) - Date.now());
      if (move) await api(`${path}/bot-move`, { body: move });
    } catch (error) {
      if (!(error instanceof ApiError && error.code === "stale")) throw error;
    } finally {
      if (this.#thinkingAbout === moves) this.#thinkingAbout = null;
    }
    // The move is refused if the board has changed meanwhile, even to the same position.
    this.#look();
  }
}
