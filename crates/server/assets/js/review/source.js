// The game under review: a stored one, or one that the address spells out.

import { recordOf } from "../game/records.js";
import { gamePage } from "../game/start.js";
import { playerOf, resultWords, verdictWords } from "../game/words.js";
import { EXACT } from "../study/api.js";
import { detailsOf } from "../study/details.js";
import { stream } from "../ui/api.js";
import { find } from "../ui/dom.js";
import { siteAddress } from "../ui/site-address.js";
import { say } from "../ui/words.js";

/**
 * @import { Color, ReviewLine } from "#wire"
 *
 * @typedef {object} Source
 * @property {Record<Color, string | null>} names
 * @property {Color | null} you The side that this browser played.
 * @property {string | null} result In words, if it is known apart from the moves.
 * @property {{ label: string, href: string }} origin Where to go if there is nothing to review.
 * @property {() => AsyncGenerator<ReviewLine>} review
 */

/** @param {ReviewLine} line */
const isLast = ({ type }) => type === "summary";

/** @param {string | null} code */
function ownSide(code) {
  // A token and the cookie can hold the same seat.
  const [side, other] = new Set(recordOf(code)?.seats.map((seat) => seat.side));
  return side && !other && side !== "both" ? side : null;
}

/** @param {import("#wire").State} state @returns {Source} */
function storedGame(state) {
  const you = ownSide(state.code);
  return {
    names: { black: playerOf(state, "black").name, white: playerOf(state, "white").name },
    you,
    result: state.status === "over" ? resultWords(state, you).headline : null,
    origin: { label: say("report-back-to-game"), href: gamePage(state.code) },
    review: () => stream(`/api/games/${state.code}/review?exact=${EXACT}`, { isLast }),
  };
}

/** @param {URLSearchParams} query @returns {Source} */
function linkedGame(query) {
  const { prescribed, ...details } = detailsOf(query);
  const body = {
    start: query.get("start"),
    moves: query.get("moves"),
    prescribed: Number(prescribed ?? 0),
    details,
    exact: EXACT,
  };
  const summary = recordOf(query.get("game"))?.summary;
  const { level, names } = summary ?? {};
  const you = ownSide(query.get("game"));
  /** A bot is stored under its English name. @param {Color} color */
  const nameOf = (color) =>
    level && names && color !== you ? say("level-name", { level }) : query.get(color);
  /** As the game's own page put it, if this browser saw it end with these moves. */
  function result() {
    if (summary?.status !== "over" || summary.calledOff || summary.game?.moves !== body.moves) return null;
    const { winner, black, white, game } = summary;
    const name = (winner && nameOf(winner)) ?? "";
    const who = !winner ? "nobody" : winner === you ? "you" : name ? "named" : winner;
    return verdictWords({ who, name }, { ending: game.ending, black, white });
  }
  return {
    names: { black: nameOf("black"), white: nameOf("white") },
    you,
    result: result(),
    origin: { label: say("report-to-analysis"), href: siteAddress(`/analysis?${query}`) },
    review: () => stream("/api/review", { body, isLast }),
  };
}

const stored = find(".review", HTMLElement).dataset.state;

export const source = stored
  ? storedGame(JSON.parse(stored))
  : linkedGame(new URLSearchParams(location.search));
