// What this browser remembers of its games: the seats that it holds, and enough to list them.
import { opposite } from "../board/squares.js";
import { Stored } from "../ui/storage.js";
import { calledOff } from "./state.js";

/** @import { State, Role } from "#wire" */

/**
 * @typedef {{ token: string, side: Role }} Seat The token is empty if the player's cookie holds the seat.
 *
 * @typedef {object} GameRecord
 * @property {string} code
 * @property {Seat[]} seats Two when two tabs play each other.
 * @property {number} updated
 * @property {import("#wire").NewGame} [request] How it was started, if it was started here.
 * @property {ReturnType<typeof summarize>} [summary]
 * @property {boolean} [carried] Whether the account took its first token's seat, once that has been offered.
 * @property {string} [movedTo] The game that goes on in its place, on this device or on the server.
 * @property {boolean} [missing] The server did not know it when last asked.
 * @property {boolean} [removed] Taken off the front page, by the player or for its age. Its seats still hold.
 */

const KEPT_FINISHED_GAMES = 50;
const LISTED_UNFINISHED_GAMES = 30;

/** Latest first. */
export const records = new Stored("games", { initial: /** @type {GameRecord[]} */ ([]) });

export const tabSeats = new Stored("seats", {
  initial: /** @type {Record<string, Seat>} */ ({}),
  perTab: true,
});

/** The move that this tab has shown but no server has acknowledged, for going on offline after a reload. */
export const unsentMove = new Stored("unsent-move", {
  initial: { code: "", after: "", square: "" },
  perTab: true,
});

/** @param {string | null} code */
export const recordOf = (code) => records.get().find((record) => record.code === code);

/** @param {string} code @returns {Seat | undefined} */
export const tabSeat = (code) => tabSeats.get()[code];

/** @param {GameRecord} record */
export function save(record) {
  records.update((all) => {
    const known = all.some(({ code }) => code === record.code);
    const sorted = known ? all.map((one) => (one.code === record.code ? record : one)) : [record, ...all];
    sorted.sort((a, b) => b.updated - a.updated);
    const surplus = sorted.filter(({ summary }) => summary?.status === "over").slice(KEPT_FINISHED_GAMES);
    const listed = sorted.filter(
      ({ summary, removed }) => summary && summary.status !== "over" && !summary.slow && !removed,
    );
    for (const old of listed.slice(LISTED_UNFINISHED_GAMES))
      Object.assign(old, { summary: undefined, removed: true });
    return sorted.filter((kept) => !surplus.includes(kept));
  });
}

/**
 * Makes a seat this tab's own, and keeps it for the browser.
 * @param {string} code
 * @param {Seat} seat
 * @param {GameRecord["request"]} [request]
 */
export function keepSeat(code, seat, request) {
  tabSeats.update((seats) => ({ ...seats, [code]: seat }));
  const record = recordOf(code) ?? { code, seats: [], updated: Date.now(), request };
  const known = record.seats.some(({ token }) => token === seat.token);
  if (!known || record.removed)
    save({ ...record, seats: known ? record.seats : [...record.seats, seat], removed: false });
}

/**
 * The seat to show a game from. A waiting room is not entered on another tab's seat, so that a second tab can
 * join as the opponent.
 * @param {State} state
 * @returns {Seat | undefined}
 */
export function seatFor(state) {
  const own = tabSeat(state.code);
  const byCookie = state.you ? { token: "", side: state.you } : undefined;
  if (own || state.status === "waiting") return own ?? (recordOf(state.code) ? undefined : byCookie);
  const inherited = state.previous && tabSeat(state.previous);
  if (inherited) return swapped(inherited);
  const seats = recordOf(state.code)?.seats ?? recordOf(state.previous)?.seats.map(swapped) ?? [];
  return seats.find(({ side }) => side !== "both" && !state.players[side].online) ?? seats[0] ?? byCookie;
}

/** The same token's seat in the rematch. @param {Seat} seat @returns {Seat} */
const swapped = ({ token, side }) => ({ token, side: side === "both" ? side : opposite(side) });

/** @param {State} state */
function summarize(state) {
  const { version, status, opponent, level, board, black, white, winner, players, clock } = state;
  const names = { black: players.black.name, white: players.white.name };
  return {
    version,
    status,
    opponent,
    level,
    board,
    black,
    white,
    winner,
    names,
    guests: { black: !players.black.account, white: !players.white.account },
    /** For going on, or reviewing, without the server. Records of version 0.1.0 lack it. */
    game: { start: state.start, moves: state.moves, prescribed: state.preset_moves, ending: state.ending },
    slow: Boolean(clock?.days),
    /** Only for a game from the club. */
    terms:
      state.public && clock
        ? { clock: { initial: clock.initial, increment: clock.increment }, rated: state.rated }
        : null,
    /** When a timed game against somebody ends, if nobody moves. */
    deadline:
      clock && opponent === "friend" && status === "playing"
        ? clock.running
          ? clock.since + clock[clock.running]
          : state.expires_at
        : null,
    toMove: state.to_move,
    calledOff: calledOff(state),
    rematchOffered: state.offers.rematch !== null && !state.rematch,
  };
}

/** Brings a game's record up to date, if there is one, and passes its seats on to a rematch. @param {State} state */
export function noteState(state) {
  const record = recordOf(state.code);
  if (!record || (record.summary?.version ?? -1) >= state.version) return;
  save({ ...record, summary: summarize(state), missing: false, updated: Date.now() });
  if (state.rematch && !recordOf(state.rematch))
    save({ code: state.rematch, seats: record.seats.map(swapped), updated: Date.now() });
}

/** @param {string} code @param {boolean} removed */
export function setRemoved(code, removed) {
  const record = recordOf(code);
  if (record) save({ ...record, removed });
}

/** Drops a game from the lists but keeps its seats, in case its database comes back. @param {string} code */
export function noteMissing(code) {
  const record = recordOf(code);
  if (record) save({ ...record, summary: undefined, missing: true });
}
