// Games of the archive, each a link to its review.
import { sideName } from "../board/squares.js";
import { addressOf } from "../study/address.js";
import { detailsOf } from "../study/details.js";
import { openingOf } from "../study/words.js";
import { announce } from "../ui/announce.js";
import { api, isTemporary } from "../ui/api.js";
import { dateOf } from "../ui/dates.js";
import { bdi, element } from "../ui/dom.js";
import { button, buttonRow, failure, refill } from "../ui/parts.js";
import { siteAddress } from "../ui/site-address.js";
import { say, sayParts } from "../ui/words.js";
import { requestOf } from "./filter.js";
import { gamesWords } from "./results.js";

/** @import { Findings, ListedGame } from "#wire" */

/** @param {{ black: string | null, white: string | null }} game */
export const playersOf = ({ black, white }) =>
  sayParts("analysis-players", {
    black: bdi(black ?? sideName("black")),
    white: bdi(white ?? sideName("white")),
  });

/** @param {(Node | string | null | undefined)[]} facts */
export const factsLine = (facts) =>
  element("small", { class: "facts" }, ...facts.map((fact) => fact && bdi(fact)));

/** @param {ListedGame & { reached?: number }} game The review opens where it reached the position on show. */
export function gameItem(game) {
  const { start, moves, code, reached, event, date, result } = game;
  // A room's own review is turned as it was played, which is not how the explorer shows it.
  const review =
    code && reached === undefined
      ? siteAddress(`/g/${code}/review`)
      : addressOf("/review", { start, moves, ...detailsOf(game) });
  const link = element(
    "a",
    { href: review + (reached ? `#move=${reached}` : "") },
    element("b", {}, ...playersOf(game)),
    factsLine([result, event, dateOf(date), openingOf(game)]),
  );
  return element("li", {}, link);
}

/**
 * The games that a filter finds, a page at a time.
 * @param {HTMLElement} area
 * @returns {(filter: import("./filter.js").Filter) => Promise<Findings | undefined>} Shows them, unless a later call has.
 */
export function mountGames(area) {
  let latest = 0;

  /** @param {import("./filter.js").Filter} filter @param {HTMLElement} [list] The games so far. */
  async function show(filter, list = element("ol", { class: "game-links" })) {
    const [turn, from] = [++latest, list.childElementCount];
    try {
      /** @type {Findings} */
      const findings = await api(requestOf("/api/archive", filter, { from: from || null }));
      if (turn !== latest) return;
      list.append(...findings.games.map(gameItem));
      const hasMore = findings.games.length > 0 && list.childElementCount < findings.total;
      const more = hasMore && buttonRow(button(say("archive-more"), () => show(filter, list)));
      refill(area, element("h2", {}, gamesWords(findings.total)), findings.total > 0 && list, more);
      if (from) list.children[from]?.querySelector("a")?.focus({ preventScroll: true });
      else announce(gamesWords(findings.total));
      return findings;
    } catch (error) {
      const retry = isTemporary(error) ? () => show(filter, list) : null;
      if (turn === latest) refill(area, from > 0 && list, failure(error, retry));
    }
  }

  return (filter) => show(filter);
}
