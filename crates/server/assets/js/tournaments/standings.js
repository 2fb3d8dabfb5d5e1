// The standings, alone and as a cross-table.
import { opposite } from "../board/squares.js";
import { bdi, chip, element } from "../ui/dom.js";
import { say } from "../ui/words.js";
import { badges, dataTable, gameAddress, numbers, unseen } from "./cells.js";
import { nameOf, playerOf } from "./facts.js";

/**
 * @import { Tournament, TournamentRound, TournamentStanding, TournamentTable } from "#wire"
 * @typedef {{ own?: number, shows?: (name: string) => boolean }} Options
 */

/** @param {number} value */
const figure = (value) => element("td", { class: "event-figure" }, numbers.format(value));

/**
 * A row for each player, with their place, name and points, and then more cells.
 * @param {Tournament} state
 * @param {Options} options
 * @param {(line: TournamentStanding) => Node[]} more
 */
function rows(state, { own, shows = () => true }, more) {
  return state.standings.flatMap((line, index) => {
    if (!shows(line.name)) return [];
    const player = playerOf(state, line.id);
    const club = player?.club && element("small", {}, bdi(player.club));
    const name = element("th", { scope: "row" }, bdi(line.name), ...badges(player), club);
    const points = element("td", { class: "event-figure" }, element("b", {}, numbers.format(line.points)));
    return element("tr", { "data-own": line.id === own }, figure(index + 1), name, points, ...more(line));
  });
}

const firstHeads = () => [unseen(say("event-place")), say("event-player"), say("event-points")];

/** @param {Tournament} state @param {Options} [options] */
export const standings = (state, options = {}) =>
  dataTable(
    "event-standings",
    [...firstHeads(), say("event-tiebreak"), say("event-discs")],
    rows(state, options, ({ tiebreak, discs }) => [figure(tiebreak), figure(discs)]),
  );

/** @param {Tournament} state @param {Options} options */
export function crossTable(state, options) {
  const places = new Map(state.standings.map(({ id }, index) => [id, index + 1]));
  const rounds = state.rounds.filter(({ started }) => started);
  const seats = rounds.map(
    ({ tables }) => new Map(tables.flatMap((table) => [table.black, table.white].map((id) => [id, table]))),
  );

  /** @param {TournamentRound} round @param {TournamentTable | undefined} table @param {number} id */
  function cell(round, table, id) {
    if (!table)
      return element(
        "td",
        { "data-result": round.bye === id && "win" },
        round.bye === id && say("event-bye"),
      );
    const side = table.black === id ? "black" : "white";
    const [opponent, { result }] = [table[opposite(side)], table];
    const isDraw = result?.winner === null && !result.ending;
    const outcome = !result ? "open" : isDraw ? "draw" : result.winner === side ? "win" : "loss";
    const values = { outcome, discs: result?.[side] ?? 0, forfeit: result?.ending === "forfeit" };
    const spoken = say("event-cross-spoken", { ...values, side, name: nameOf(state, opponent) });
    const seen = element(
      "span",
      { "aria-hidden": "true" },
      element("b", {}, say("event-cross-result", values)),
      element("small", {}, chip(side), ` ${places.get(opponent)}`),
    );
    const href = gameAddress(state, round, table);
    const attributes = { href, title: spoken, "data-key": href && `${round.round} ${id}` };
    return element(
      "td",
      { "data-result": outcome },
      element(href ? "a" : "span", attributes, seen, unseen(spoken)),
    );
  }

  const heads = [
    ...firstHeads(),
    ...rounds.map(({ round }) => say("event-round-short", { round })),
    say("event-tiebreak"),
  ];
  const table = dataTable(
    "event-cross",
    heads,
    rows(state, options, ({ id, tiebreak }) => [
      ...rounds.map((round, index) => cell(round, seats[index]?.get(id), id)),
      figure(tiebreak),
    ]),
  );
  const region = {
    class: "event-scroll",
    role: "group",
    tabindex: 0,
    "aria-label": say("event-view", { view: "cross" }),
  };
  return element("div", region, table);
}
