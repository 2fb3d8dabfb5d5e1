// This browser's unfinished and recent games.
import { records, setRemoved } from "../game/records.js";
import { byId, find, setAria } from "../ui/dom.js";
import { say } from "../ui/words.js";
import { gameTile } from "./game-tile.js";

/** @import { GameRecord } from "../game/records.js" */

const RECENT_GAMES = 6;
const UNFINISHED_AT_FIRST = 2;

const more = byId("more-games");
let showsAll = false;
/** Games removed on this visit. Each keeps its row, from which it can be put back. */
const justRemoved = new Set();
let shown = "";

/** @param {string} code @param {boolean} removed */
function remove(code, removed) {
  justRemoved.add(code);
  setRemoved(code, removed);
  find(`[data-game="${code}"] button`, HTMLElement).focus();
}

/** @param {GameRecord} record */
const finished = ({ summary }) => summary?.status === "over";

/** Whether it is on a fast clock, or is a slow game and the player's turn. @param {GameRecord} record */
const awaitsMove = ({ summary, seats }) =>
  summary?.slow ? seats.some(({ side }) => side === summary.toMove) : Boolean(summary?.deadline);

/** The lowest comes first. @param {GameRecord} record */
const urgency = (record) =>
  (awaitsMove(record) && (record.summary?.deadline ?? Number.MAX_SAFE_INTEGER - 1)) ||
  Number.MAX_SAFE_INTEGER;

function show() {
  const listed = records
    .get()
    .filter(
      ({ code, summary, removed }) => summary && !summary.calledOff && (!removed || justRemoved.has(code)),
    );
  const unfinished = listed.filter((record) => !finished(record));
  unfinished.sort((a, b) => urgency(a) - urgency(b));
  const stillListed = unfinished.filter(({ removed }) => !removed);
  const atFirst = Math.max(UNFINISHED_AT_FIRST, stillListed.filter(awaitsMove).length);
  const firstLeftOut = showsAll ? undefined : stillListed[atFirst];
  const lists = {
    unfinished: firstLeftOut ? unfinished.slice(0, unfinished.indexOf(firstLeftOut)) : unfinished,
    recent: listed.filter(finished).slice(0, RECENT_GAMES),
  };
  more.hidden = stillListed.length <= atFirst;
  more.textContent = showsAll ? say("home-show-fewer") : say("home-show-all", { count: stillListed.length });
  setAria(more, "expanded", showsAll);
  // Redrawing would take away the keyboard's focus.
  if (JSON.stringify(lists) === shown) return;
  shown = JSON.stringify(lists);
  for (const [id, games] of Object.entries(lists)) {
    byId(id).hidden = games.length === 0;
    find(`#${id} ul`, HTMLElement).replaceChildren(...games.flatMap((game) => gameTile(game, remove)));
  }
}

more.addEventListener("click", () => {
  showsAll = !showsAll;
  show();
});
records.subscribe(show);
addEventListener("pageshow", show);
show();
