// This browser's unfinished and recent games.
import "../board/board.js";
import { COLOR_NAMES, opposite } from "../board/squares.js";
import { keepSeat, noteMissing, noteState, records } from "../game/records.js";
import { ApiError, api } from "../ui/api.js";
import { byId, element, find } from "../ui/dom.js";

/** @import { GameRecord } from "../game/records.js" */
/** @typedef {NonNullable<GameRecord["summary"]>} Summary */

const RECENT_GAMES = 6;
const REFRESHED_GAMES = 12;
const TIME_UNITS = /** @type {const} */ ([
  ["day", 86_400_000],
  ["hour", 3_600_000],
  ["minute", 60_000],
]);

/** @param {number} time */
function ago(time) {
  const elapsed = Date.now() - time;
  const [unit, length] = TIME_UNITS.find(([, ms]) => elapsed >= ms) ?? [];
  if (!unit || !length) return "just now";
  return new Intl.RelativeTimeFormat("en", { numeric: "auto" }).format(-Math.floor(elapsed / length), unit);
}

/** @param {Summary} summary @param {import("../game/state.js").Side} you */
function standing({ status, toMove, winner }, you) {
  if (status === "waiting") return { text: "Waiting" };
  if (toMove && you === "both") return { text: `${COLOR_NAMES[toMove]} to move` };
  if (toMove) return toMove === you ? { text: "Your move", tone: "gold" } : { text: "Their move" };
  if (!winner) return { text: "Drawn" };
  if (you === "both") return { text: `${COLOR_NAMES[winner]} won` };
  return winner === you ? { text: "Won", tone: "good" } : { text: "Lost" };
}

/** @param {GameRecord} record */
function tile({ code, seats: [seat], summary, updated }) {
  if (!seat || !summary || summary.calledOff) return [];
  const own = seat.side === "both" ? "black" : seat.side;
  const other = summary.names[opposite(own)];
  const title = summary.opponent === "local" ? "At this screen" : other ? `Against ${other}` : `Room ${code}`;
  const { text, tone } = standing(summary, seat.side);
  const board = element("reversi-board", { picture: true, bare: true, "aria-hidden": "true" });
  board.show({ board: summary.board });
  const link = element(
    "a",
    { class: "card game-tile", href: `/g/${code}` },
    board,
    element("b", {}, title),
    element("span", { class: "muted" }, `${summary[own]}–${summary[opposite(own)]} · ${ago(updated)}`),
    element("span", { class: "badge", "data-tone": tone }, text),
  );
  // From this list, one's own waiting room is entered as its host.
  if (summary.status === "waiting") link.addEventListener("click", () => keepSeat(code, seat));
  return [element("li", {}, link)];
}

/** @param {GameRecord} record */
const finished = ({ summary }) => summary?.status === "over";

function show() {
  const all = records.get();
  const lists = {
    unfinished: all.filter((record) => !finished(record)).flatMap(tile),
    recent: all
      .filter((record) => finished(record) && !record.summary?.calledOff)
      .slice(0, RECENT_GAMES)
      .flatMap(tile),
  };
  for (const [id, tiles] of Object.entries(lists)) {
    byId(id).hidden = tiles.length === 0;
    find(`#${id} ul`, HTMLElement).replaceChildren(...tiles);
  }
}

/** Opponents may have moved, and clocks run out, since these games were last open. */
async function refresh() {
  for (const { code } of records
    .get()
    .filter((record) => !finished(record) && !record.missing)
    .slice(0, REFRESHED_GAMES)) {
    try {
      noteState(await api(`/api/games/${code}`));
    } catch (error) {
      if (!(error instanceof ApiError) || error.code !== "unknown_game") return;
      noteMissing(code);
    }
  }
}

records.subscribe(show);
addEventListener("pageshow", ({ persisted }) => {
  if (persisted) show();
  refresh();
});
show();
