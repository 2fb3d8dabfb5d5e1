import { account } from "../players/me.js";
import { ratingWords } from "../players/rating.js";
import { api } from "../ui/api.js";
import { byId, element, find } from "../ui/dom.js";
import { redraw } from "../ui/redraw.js";
import { profileLink, ratingOf } from "./people.js";

/** @import { Leaderboard, Member } from "#wire" */

const SHOWN_AT_FIRST = 10;
const REFRESH_MS = 30_000;

const table = find(".leaders", HTMLTableElement);
/** @type {Member[]} */
let players = [];
let showsAll = false;

/** @param {Member} member @param {number} index */
function row(member, index) {
  const cells = [`${index + 1}`, profileLink(member.name), ratingWords(ratingOf(member)), `${member.games}`];
  const isOwn = member.name === account.get().name;
  return element("tr", { "aria-current": isOwn && "true" }, ...cells.map((cell) => element("td", {}, cell)));
}

function show() {
  const shown = showsAll ? players : players.slice(0, SHOWN_AT_FIRST);
  table.hidden = players.length === 0;
  byId("no-leaders").hidden = players.length > 0;
  byId("more-leaders").hidden = shown.length === players.length;
  byId("provisional-help").hidden = !shown.some(({ provisional }) => provisional);
  redraw(find("tbody", HTMLElement, table), ...shown.map(row));
}

async function refresh() {
  // The lobby says so if the server cannot be reached.
  const latest = await /** @type {Promise<Leaderboard>} */ (api("/api/leaderboard")).catch(() => null);
  if (!latest) return;
  ({ players } = latest);
  show();
}

byId("more-leaders").addEventListener("click", () => {
  showsAll = true;
  show();
  find(`tbody tr:nth-child(${SHOWN_AT_FIRST + 1}) a`, HTMLElement, table).focus();
});
setInterval(() => document.hidden || refresh(), REFRESH_MS);
addEventListener("pageshow", ({ persisted }) => persisted && refresh());
refresh();
