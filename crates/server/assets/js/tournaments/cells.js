// Small parts that the lists and tables share.
import { addressOf } from "../study/address.js";
import { element } from "../ui/dom.js";
import { siteAddress } from "../ui/site-address.js";
import { language, say } from "../ui/words.js";
import { nameOf } from "./facts.js";

/** @import { Tournament, TournamentPlayer, TournamentResult, TournamentRound, TournamentTable } from "#wire" */

export const numbers = new Intl.NumberFormat(language, { useGrouping: false });

/** @param {string} text */
export const unseen = (text) => element("span", { class: "visually-hidden" }, text);

/** @param {string} text */
export const note = (text) => element("p", { class: "muted event-note" }, text);

/** What sets a player apart: a bot, or one who is not being paired. @param {TournamentPlayer | undefined} player */
export function badges(player) {
  const { bot = false, attendance = "present" } = player ?? {};
  const texts = [
    bot && say("event-bot"),
    attendance !== "present" && say("event-attendance", { attendance }),
  ];
  return texts.flatMap((text) => (text ? [" ", element("span", { class: "badge" }, text)] : []));
}

/** @param {TournamentResult} result */
export const scoreWords = ({ black, white }) => say("event-score", { black, white });

/**
 * Where a game is watched or reviewed, if its moves are known.
 * @param {Tournament} state
 * @param {TournamentRound} round
 * @param {TournamentTable} table
 */
export function gameAddress(state, { opening }, { game, result, transcript, black, white }) {
  if (game) return result?.ending === "forfeit" ? null : siteAddress(`/g/${game}${result ? "/review" : ""}`);
  if (!transcript) return null;
  const { start, moves } = transcript;
  const fields = {
    start,
    moves,
    black: nameOf(state, black),
    white: nameOf(state, white),
    event: state.name,
    prescribed: (opening && start === opening.start && opening.moves.length / 2) || null,
    ending: result?.ending,
    winner: result?.ending && result.winner,
  };
  return addressOf("/review", fields);
}

/**
 * @param {string} name The table's class.
 * @param {(string | Node)[]} heads
 * @param {Node[]} rows
 */
export function dataTable(name, heads, rows) {
  const head = element("tr", {}, ...heads.map((text) => element("th", { scope: "col" }, text)));
  return element(
    "table",
    { class: `event-table ${name}` },
    element("thead", {}, head),
    element("tbody", {}, ...rows),
  );
}
