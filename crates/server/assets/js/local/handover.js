// Moving a game between the server and this device. Either side replays it, and it goes on without a clock.
import { keepSeat, recordOf, save, unsentMove } from "../game/records.js";
import { gameAddress, leaveFor } from "../game/start.js";
import { api } from "../ui/api.js";
import { say } from "../ui/words.js";
import { createLog, dropLog, logOf } from "./logs.js";
import { post, Refused } from "./messages.js";

/** @import { PlayedGame, Seated } from "#wire" */

/** @param {string} code @param {string | undefined} movedTo */
function noteMove(code, movedTo) {
  const record = recordOf(code);
  if (record) save({ ...record, movedTo, removed: Boolean(movedTo) });
}

/**
 * @param {string} code
 * @param {(game: PlayedGame) => Promise<Seated>} replay
 */
async function move(code, replay) {
  const { seats: [seat] = [], summary, request } = recordOf(code) ?? {};
  if (!seat || !summary?.game) throw new Error(say("offline-unknown-game"));
  const { opponent, level, winner, names, game } = summary;
  const color = seat.side === "both" ? "black" : seat.side;
  const unsent = unsentMove.get();
  const follows = unsent.code === code && unsent.after === game.moves;
  const seated = await replay({
    ...game,
    moves: game.moves + (follows ? unsent.square : ""),
    opponent,
    level,
    winner,
    color,
    name: names[color],
    // A retry must not get an earlier, shorter copy.
    key: `${seat.token} ${summary.version}`,
  });
  keepSeat(seated.code, { token: seated.token, side: seat.side }, request);
  noteMove(code, seated.code);
  return seated.code;
}

/** @param {PlayedGame} game @returns {Promise<Seated>} */
async function replayHere(game) {
  try {
    return JSON.parse((await createLog(post("/api/played-games", game))).body);
  } catch (error) {
    const answer = error instanceof Refused ? await error.response.json() : null;
    throw new Error(answer?.error.message ?? say("offline-engine-failed"));
  }
}

/** @param {string} code Of a game on the server, as this browser last saw it. */
export const goOnHere = (code) => leaveFor(async () => gameAddress(await move(code, replayHere)));

/** @param {string} code Of a game on this device. */
export const saveToServer = (code) =>
  leaveFor(async () => {
    const { length } = logOf(code);
    const saved = await move(code, (body) => api("/api/played-games", { body }));
    addEventListener("pagehide", () =>
      logOf(code).length === length ? dropLog(code) : noteMove(code, undefined),
    );
    return gameAddress(saved);
  });
