import { toastError } from "../ui/announce.js";
import { ApiError, api, isTemporary, messageOf } from "../ui/api.js";
import { sleep } from "../ui/time.js";
import { say } from "../ui/words.js";
import { keepSeat, noteMissing, noteState, seatFor, unsentMove } from "./records.js";
import { joinGame, tokenIn } from "./start.js";
import { noteVisit, visit } from "./visit.js";

/** @import { State, TurnState } from "#wire" */
/** @typedef {Pick<import("./socket.js").LiveSocket, "identify" | "play">} Line */

const RETRY_MS = 1500;
/** A move can be sent again, so a line that hangs is noticed early. */
const MOVE_PATIENCE_MS = 6000;
const CLOCK_SAMPLES = 5;

/** Waits before a request is sent again. @param {unknown} error */
function pauseAfter(error) {
  const asked = error instanceof ApiError ? error.retryAfter : 0;
  return sleep(Math.max(RETRY_MS, asked));
}

/**
 * This tab's line to one game: the latest state, the seat, and the commands. It draws nothing, and fires
 * `change` whenever any of its fields has.
 */
export class Session extends EventTarget {
  /** @type {import("./records.js").Seat | undefined} */
  seat;
  /** @type {"connecting" | "live" | "lost" | "gone"} */
  connection = "connecting";
  /** @type {{ turn: TurnState, trouble?: string } | null} Our move, shown at once but not yet acknowledged. */
  pending = null;
  #socket;
  /** The socket may report our own join before its answer comes; no other seat must be taken meanwhile. */
  #joining = false;
  /** @type {number[]} */
  #clockOffsets = [];

  /**
   * @param {State} state
   * @param {new (code: string, listener: import("./socket.js").Listener) => Line} Line
   *   What brings news of the game.
   */
  constructor(state, Line) {
    super();
    this.state = state;
    this.#socket = new Line(state.code, {
      message: (message) => {
        this.connection = "live";
        this.#noteTime(message.now);
        if (!("pong" in message)) this.#receive(message);
      },
      lost: () => {
        this.connection = "lost";
        this.#changed();
      },
      gone: () => {
        this.connection = "gone";
        this.pending = null;
        noteMissing(state.code);
        this.#changed();
      },
    });
    this.#noteTime(state.now);
    addEventListener("hashchange", () => this.#followPrivateLink());
    this.#followPrivateLink();
    this.#receive(state);
  }

  /** Whether a private link's seat is still to be taken. */
  get seating() {
    return !this.seat && Boolean(visit().linkToken);
  }

  /** Which colours this tab moves; `null` for a spectator. */
  get you() {
    return this.seat?.side ?? null;
  }

  /** The game's turns, with our unacknowledged move. */
  get turns() {
    return this.pending ? [...this.state.turns, this.pending.turn] : this.state.turns;
  }

  /** The time on the server's clock. Delay only ever makes a sample too early, so the latest wins. */
  now() {
    return Date.now() + Math.max(...this.#clockOffsets);
  }

  /** Takes the seat that a token holds, as the server sees it. @param {string} token */
  async sit(token) {
    /** @type {State} */
    const state = await api(this.#path(""), { token });
    if (!state.you) throw new Error(say("game-link-without-seat"));
    this.#take({ token, side: state.you });
    this.#receiveAnswer(state);
  }

  /** Keeps the link's token until the server has either seated or refused it. */
  async #followPrivateLink() {
    const linkToken = tokenIn(location.hash) ?? visit().linkToken;
    if (!linkToken) return;
    noteVisit({ linkToken });
    while (visit().linkToken === linkToken) {
      try {
        await this.sit(linkToken);
      } catch (error) {
        if (isTemporary(error) || (error instanceof ApiError && error.status >= 500)) {
          await pauseAfter(error);
          continue;
        }
        toastError(error);
      }
      noteVisit({ linkToken: undefined });
      this.#changed();
    }
  }

  /** Takes the free seat. */
  async join() {
    this.#joining = true;
    try {
      const { token, color } = await joinGame(this.state.code);
      this.#take({ token, side: color });
    } finally {
      this.#joining = false;
      this.#receive(this.state);
    }
  }

  /** Plays a legal move, and keeps sending it until the server has either stored or refused it. @param {string} square */
  async play(square) {
    const { to_move: color, flips, turns, version } = this.state;
    if (!color || this.pending) return;
    /** @type {NonNullable<Session["pending"]>} */
    const pending = { turn: { color, square, flips: flips[square] ?? [], pass: false } };
    this.pending = pending;
    this.#changed();
    const move = { number: turns.length + 1, square, version };
    await this.#socket.play(move);
    while (this.pending === pending) {
      try {
        const state = await this.#post("moves", move);
        if (this.pending === pending) this.pending = null;
        this.#receiveAnswer(state);
      } catch (error) {
        if (this.pending !== pending) return;
        if (isTemporary(error)) pending.trouble = messageOf(error);
        else {
          this.pending = null;
          toastError(error);
        }
        this.#changed();
        if (isTemporary(error)) await pauseAfter(error);
      }
    }
  }

  /**
   * Sends any other command. A refusal is shown to the player.
   * @param {"resign" | "abort" | "claim" | "draw" | "takeback" | "rematch"} command
   * @param {"offer" | "accept" | "decline"} [action]
   */
  async send(command, action) {
    try {
      this.#receiveAnswer(await this.#post(command, action ? { action, version: this.state.version } : {}));
    } catch (error) {
      toastError(error);
    }
  }

  /** @param {string} name */
  async rename(name) {
    this.#receiveAnswer(await this.#post("name", { name }));
  }

  /** @param {string} command @param {object} body @returns {Promise<State>} */
  #post(command, body) {
    const patience = command === "moves" && { patience: MOVE_PATIENCE_MS };
    return api(this.#path(`/${command}`), { body, token: this.seat?.token, ...patience });
  }

  /** @param {string} rest */
  #path(rest) {
    return `/api/games/${this.state.code}${rest}`;
  }

  /** @param {import("./records.js").Seat} seat */
  #take(seat) {
    this.seat = seat;
    keepSeat(this.state.code, seat);
    noteVisit({ seat });
    this.#socket.identify(seat.token);
  }

  /** An answer can be overtaken by the socket, whose word on presence is then the later one. @param {State} state */
  #receiveAnswer(state) {
    this.#receive(state.version > this.state.version ? state : this.state);
  }

  /** @param {State} state */
  #receive(state) {
    if (state.version >= this.state.version) {
      if (state.moves !== this.state.moves || state.status === "over") this.pending = null;
      this.state = state;
      const seat = this.seat || this.#joining ? undefined : (visit().seat ?? seatFor(state));
      if (seat) this.#take(seat);
      noteState(state);
    }
    this.#changed();
  }

  /** @param {number} serverTime */
  #noteTime(serverTime) {
    this.#clockOffsets = [serverTime - Date.now(), ...this.#clockOffsets].slice(0, CLOCK_SAMPLES);
  }

  #changed() {
    unsentMove.set({
      code: this.state.code,
      after: this.state.moves,
      square: this.pending?.turn.square ?? "",
    });
    this.dispatchEvent(new Event("change"));
  }
}
