// What this entry of the browser's history remembers. It outlasts a reload and Back even where storage is blocked,
// and, unlike the address, is never passed on by mistake.

/**
 * @typedef {object} Visit
 * @property {import("./records.js").Seat} [seat]
 * @property {string} [linkToken] From a private link, until the server has said which seat it holds.
 * @property {boolean} [wentToRematch]
 */

/** @returns {Visit} */
export const visit = () => history.state ?? {};

/** @param {Visit} facts */
export const noteVisit = (facts) =>
  history.replaceState({ ...visit(), ...facts }, "", location.pathname + location.search);
