// What is known of a game besides its moves. Links carry it from page to page under these names.

/**
 * @typedef {Partial<Record<keyof typeof FORMS, string>>} Details
 */

const FORMS = {
  black: /./,
  white: /./,
  event: /./,
  date: /./,
  prescribed: /^[1-9]\d?$/,
  winner: /^(black|white|draw)$/,
  score: /^\d\d?-\d\d?$/,
  ending: /^(resigned|time|agreed|forfeit)$/,
};

/**
 * The details among a link's fields or those of an answer. One that is not clearly stated is left out.
 * @param {object} fields
 * @returns {Details}
 */
export function detailsOf(fields) {
  const given = new Map(fields instanceof URLSearchParams ? fields : Object.entries(fields));
  const texts = Object.entries(FORMS).flatMap(([name, form]) => {
    const text = `${given.get(name) ?? ""}`;
    return form.test(text) ? [[name, text]] : [];
  });
  return Object.fromEntries(texts);
}
