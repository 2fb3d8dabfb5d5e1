// What this browser remembers of its tournaments: the tokens that it holds, and enough to list them.
import { ApiError, api } from "../ui/api.js";
import { Stored } from "../ui/storage.js";

/**
 * @typedef {object} Keys
 * @property {string} [name]
 * @property {number} [changed]
 * @property {string} [organiser] The organiser's token.
 * @property {{ id: number, token?: string }} [player] Without a token, the cookie holds the place.
 * @property {string} [summoned] The last game that the player has been taken to.
 */

export const keyring = new Stored("tournaments", { initial: /** @type {Record<string, Keys>} */ ({}) });

/** @param {string} code @returns {Keys} */
export const keysOf = (code) => keyring.get()[code] ?? {};

/** @param {string} code @param {Keys} keys */
export const keep = (code, keys) =>
  keyring.update((all) => ({ ...all, [code]: { ...all[code], ...keys, changed: Date.now() } }));

/** @param {string} code */
export const forget = (code) => keyring.update(({ [code]: _, ...others }) => others);

/**
 * Drops the player's place unless it still holds. After a restored backup, its number may be somebody else's.
 * @param {string} code
 * @throws {ApiError}
 */
export async function checkPlace(code) {
  const { player } = keysOf(code);
  if (!player) return;
  try {
    /** @type {import("#wire").TournamentPart} */
    const part = await api(`/api/tournaments/${code}/me`, { token: player.token });
    if (part.player === player.id) return;
  } catch (error) {
    if (!(error instanceof ApiError && error.status === 403)) throw error;
  }
  // Another tab may have joined again meanwhile.
  if (keysOf(code).player?.token === player.token) keep(code, { player: undefined });
}

/**
 * Keeps what a token, or without one the cookie, is to a tournament.
 * @param {{ code: string, name?: string }} tournament
 * @param {string} [token]
 * @throws {ApiError}
 */
export async function identify({ code, name = keysOf(code).name }, token) {
  /** @type {import("#wire").TournamentPart} */
  const { organiser, founder, player } = await api(`/api/tournaments/${code}/me`, { token });
  if (organiser) keep(code, { name, organiser: token });
  else if (player !== null && (token || !keysOf(code).player))
    keep(code, { name, player: { id: player, token } });
  if (!founder || keysOf(code).organiser) return;
  /** @type {import("#wire").TournamentMade} */
  const recovered = await api(`/api/tournaments/${code}/organiser`, { body: {} });
  keep(code, { name, organiser: recovered.token });
}
