// What a tournament's state says of one player.
import { keysOf } from "./keys.js";

/** @import { Tournament, TournamentPlayer, TournamentRound } from "#wire" */

/** @type {WeakMap<Tournament, Map<number, TournamentPlayer>>} */
const indexes = new WeakMap();

/** @param {Tournament} state @param {number | undefined} id */
export function playerOf(state, id) {
  const index = indexes.get(state) ?? new Map(state.players.map((player) => [player.id, player]));
  indexes.set(state, index);
  return index.get(id ?? 0);
}

/** @param {Tournament} state @param {number} id */
export const nameOf = (state, id) => playerOf(state, id)?.name ?? "";

/** The player whose place this browser holds. @param {Tournament} state */
export const ownPlayer = (state) => playerOf(state, keysOf(state.code).player?.id);

/** @param {TournamentRound | undefined} round @param {number | undefined} id */
export const tableOf = (round, id) => round?.tables.find(({ black, white }) => black === id || white === id);

/** Whether nobody will be paired again. @param {Tournament} state */
export const isLastRound = ({ rounds, planned_rounds }) =>
  rounds.some(({ round, started }) => started && round >= planned_rounds);
