// One round: its opening, its tables and its bye.
import { ReversiBoard } from "../board/board.js";
import { bdi, chip, element, icon, setAttributes } from "../ui/dom.js";
import { pressable } from "../ui/parts.js";
import { say, sayParts } from "../ui/words.js";
import { badges, dataTable, gameAddress, scoreWords, unseen } from "./cells.js";
import { nameOf, playerOf } from "./facts.js";

/**
 * @import { Color, Tournament, TournamentOpening, TournamentRound, TournamentTable } from "#wire"
 *
 * @typedef {object} Options
 * @property {number} [own] The reader's number.
 * @property {(table: TournamentTable) => boolean} [shows]
 * @property {((round: number, table: number) => void) | false} [edit] Opens a table's result.
 * @property {boolean} [links]
 */

/** @param {Tournament} state @param {TournamentRound} round @param {Options} options */
export function pairings(state, round, { own, shows = () => true, edit, links = true }) {
  /** Who has left since is no news in an earlier round. @param {number} id */
  const marks = (id) => (round.round === state.rounds.length ? badges(playerOf(state, id)) : []);
  /** @param {TournamentTable} table @param {Color} color */
  const side = (table, color) =>
    element(
      "td",
      { "data-won": table.result?.winner === color },
      bdi(nameOf(state, table[color])),
      ...marks(table[color]),
    );

  /** @param {TournamentTable} table */
  function row(table) {
    const { table: number, result } = table;
    const address = links && gameAddress(state, round, table);
    const label = result
      ? say("event-review-table", { table: number })
      : say("event-watch-table", { table: number });
    const attributes = { class: "icon-button", href: address, "aria-label": label, title: label };
    const key = `${round.round}.${number}`;
    const entry =
      edit &&
      round.started &&
      pressable(
        () => edit(round.round, number),
        {
          class: "event-entry",
          "data-key": key,
          "data-due": !result && !table.game,
          "aria-haspopup": "dialog",
        },
        unseen(say("event-result-of-table", { table: number })),
        ...(result ? resultParts(table) : [icon("pencil")]),
      );
    return element(
      "tr",
      { "data-own": table.black === own || table.white === own },
      element("th", { scope: "row" }, `${number}`),
      side(table, "black"),
      element("td", { "data-open": !result }, ...(entry ? [entry] : resultParts(table))),
      side(table, "white"),
      links &&
        element(
          "td",
          {},
          address &&
            element("a", { ...attributes, "data-key": `game ${key}` }, icon(result ? "chart" : "eye")),
        ),
    );
  }

  /** @param {Color} color */
  const head = (color) => element("span", {}, chip(color), " ", say("game-side", { side: color }));
  const heads = [element("span", {}, say("event-table")), head("black"), say("event-result"), head("white")];
  if (links) heads.push(unseen(say("event-game")));
  return [
    dataTable("event-pairings", heads, round.tables.filter(shows).map(row)),
    round.bye !== null &&
      element(
        "p",
        { class: "event-bye" },
        ...sayParts("event-bye-for", { name: bdi(nameOf(state, round.bye)) }),
        ...marks(round.bye),
      ),
    round.opening && opening(round.opening),
  ];
}

/** @param {TournamentTable} table */
function resultParts({ result, transcript }) {
  if (!result) return [];
  const note = transcript?.differs
    ? say("event-differs")
    : result.ending && say("event-ending", { ending: result.ending });
  return [element("b", {}, scoreWords(result)), note ? element("small", {}, note) : undefined];
}

/** @param {TournamentOpening} opening */
function opening({ board: cells, moves, to_move: side, start }) {
  const board = new ReversiBoard();
  setAttributes(board, { picture: true, label: say("event-opening"), "data-cells": cells });
  board.show({ board: cells });
  const caption = element(
    "figcaption",
    {},
    element("b", {}, say("event-opening")),
    !start && element("span", { translate: "no" }, moves.replace(/..(?!$)/g, "$& ")),
    element("span", {}, say("event-to-move", { side })),
  );
  return element("figure", { class: "event-opening" }, board, caption);
}
