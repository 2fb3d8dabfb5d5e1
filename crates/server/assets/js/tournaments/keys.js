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
 * What a token, or without one the cookie, is to a tournament.
 * @param {string} code @param {string} [token]
 * @returns {Promise<import("#wire").TournamentPart>}
 */
const partOf = (code, token) => api(`/api/tournaments/${code}/me`, { token });

/** A restored backup knows nothing of the tokens that were given out after it. @param {unknown} error */
function nothingIfUnknown(error) {
  if (!(error instanceof ApiError && error.code === "forbidden")) throw error;
  return undefined;
}

/** A new organiser's token, which only the founder's cookie gets. @param {string} code */
async function recoverToken(code) {
  /** @type {import("#wire").TournamentMade} */
  const { token } = await api(`/api/tournaments/${code}/organiser`, { body: {} });
  return token;
}

/** @param {string} code */
async function checkOrganiser(code) {
  const { organiser } = keysOf(code);
  if (!organiser || (await partOf(code, organiser).catch(nothingIfUnknown))) return;
  const replacement = (await partOf(code)).founder ? await recoverToken(code) : undefined;
  if (keysOf(code).organiser === organiser) keep(code, { organiser: replacement });
}

/** @param {string} code */
async function checkPlace(code) {
  const { player } = keysOf(code);
  if (!player) return;
  const part = await partOf(code, player.token).catch(nothingIfUnknown);
  if (part?.player === player.id) return;
  // Another tab may have joined again meanwhile.
  const { id, token } = keysOf(code).player ?? {};
  if (id === player.id && token === player.token) keep(code, { player: undefined });
}

/**
 * Drops whatever no longer holds. After a restored backup, a player's number may be somebody else's.
 * @param {string} code
 * @throws {ApiError}
 */
export async function checkKeys(code) {
  await checkPlace(code);
  await checkOrganiser(code);
}

/**
 * Keeps what a token, or without one the cookie, is to a tournament.
 * @param {{ code: string, name?: string }} tournament
 * @param {string} [token]
 * @throws {ApiError}
 */
export async function identify({ code, name = keysOf(code).name }, token) {
  const { organiser, founder, player } = await partOf(code, token);
  if (organiser) keep(code, { name, organiser: token });
  else if (player !== null && (token || !keysOf(code).player))
    keep(code, { name, player: { id: player, token } });
  if (founder && !keysOf(code).organiser) keep(code, { name, organiser: await recoverToken(code) });
}
