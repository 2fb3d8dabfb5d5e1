// This browser's unfinished and recent games.

import { thumbnail } from "../board/board.js";
import { opposite } from "../board/squares.js";
import { keepSeat, noteMissing, noteState, records, setRemoved } from "../game/records.js";
import { gamePage } from "../game/start.js";
import { isLocalGame } from "../local/device.js";
import { termsWords } from "../players/terms.js";
import { announce } from "../ui/announce.js";
import { ApiError, api } from "../ui/api.js";
import { byId, element, find, setAria } from "../ui/dom.js";
import { aside, button, iconButton } from "../ui/parts.js";
import { isStatic } from "../ui/site-address.js";
import { DAY_MS } from "../ui/time.js";
import { language, say, sayParts } from "../ui/words.js";

/** @import { GameRecord } from "../game/records.js" */
/** @typedef {NonNullable<GameRecord["summary"]>} Summary */

const RECENT_GAMES = 6;
const UNFINISHED_AT_FIRST = 2;
const REFRESHED_GAMES = 12;
const REFRESH_AWAITED_MS = 15_000;
const TIME_UNITS = /** @type {const} */ ([
  ["day", DAY_MS],
  ["hour", 3_600_000],
  ["minute", 60_000],
]);

const more = byId("more-games");
let showsAll = false;
/** Games removed on this visit. Each keeps its row, from which it can be put back. */
const justRemoved = new Set();
let shown = "";

/** @param {number} time */
function ago(time) {
  const elapsed = Date.now() - time;
  const [unit, length] = TIME_UNITS.find(([, ms]) => elapsed >= ms) ?? [];
  if (!unit || !length) return say("home-just-now");
  const words = new Intl.RelativeTimeFormat(language, { numeric: "auto" });
  return element(
    "time",
    { datetime: new Date(time).toISOString() },
    words.format(-Math.floor(elapsed / length), unit),
  );
}

/** @param {number} deadline */
function timeLeft(deadline) {
  const left = Math.max(deadline - Date.now(), 0);
  // Hours are clearer up to two days.
  const [unit, length] = TIME_UNITS.find(([, ms]) => left >= 2 * ms) ?? TIME_UNITS[2];
  const words = new Intl.NumberFormat(language, { style: "unit", unit, unitDisplay: "long" });
  const time = element("time", {}, words.format(Math.floor(left / length)));
  return element("span", {}, ...sayParts("club-time-left", { time }));
}

/** @param {Summary} summary @param {import("#wire").Role} you */
function standing({ status, toMove, winner }, you) {
  if (status === "waiting") return { text: say("home-game-waiting") };
  if (toMove && you === "both") return { text: say("game-to-move", { who: toMove }) };
  if (toMove)
    return toMove === you
      ? { text: say("game-to-move", { who: "you" }), tone: "gold" }
      : { text: say("home-game-their-move") };
  if (!winner) return { text: say("home-game-drawn") };
  if (you === "both") return { text: say("home-game-won", { side: winner }) };
  return winner === you
    ? { text: say("home-game-won", { side: "you" }), tone: "good" }
    : { text: say("home-game-lost") };
}

/** @param {string} code @param {boolean} removed */
function remove(code, removed) {
  justRemoved.add(code);
  setRemoved(code, removed);
  find(`[data-game="${code}"] button`, HTMLElement).focus();
}

/** @param {GameRecord} record */
function tile({ code, seats: [seat], summary, updated, removed }) {
  if (!seat || !summary) return [];
  const item = element("li", { class: "card game-tile", "data-game": code });
  if (removed) {
    const note = aside(say("home-removed"));
    item.append(
      note,
      button(say("home-put-back"), () => remove(code, false), { style: "small" }),
    );
    return [item];
  }
  const own = seat.side === "both" ? "black" : seat.side;
  const name = summary.names[opposite(own)];
  // Records of version 0.1.0 do not tell who is a guest.
  const person = name && summary.guests?.[opposite(own)] ? say("club-named-guest", { name }) : name;
  const other = summary.level ? say("level-name", { level: summary.level }) : person;
  const title =
    summary.opponent === "local"
      ? say("home-game-local")
      : other
        ? say("home-game-against", { name: other })
        : say("game-room", { code });
  const { text, tone } = standing(summary, seat.side);
  const link = element(
    "a",
    { href: gamePage(code) },
    thumbnail(summary.board),
    element("b", {}, title),
    element(
      "span",
      { class: "muted" },
      element("span", { class: "badge", "data-tone": tone }, text),
      " ",
      ...(isLocalGame(code) && !isStatic
        ? [element("span", { class: "badge" }, say("offline-on-this-device")), " "]
        : []),
      ...sayParts("home-game-score", {
        own: summary[own],
        other: summary[opposite(own)],
        when: summary.slow && summary.deadline ? timeLeft(summary.deadline) : ago(updated),
      }),
      summary.terms && element("br"),
      summary.terms && termsWords(summary.terms),
    ),
  );
  // From this list, one's own waiting room is entered as its host.
  if (summary.status === "waiting") link.addEventListener("click", () => keepSeat(code, seat));
  item.append(link);
  // A hidden game would be lost on time.
  if (summary.status !== "over" && !summary.deadline) {
    const takeOff = () => {
      remove(code, true);
      announce(say("home-removed"));
    };
    item.append(iconButton("close", say("home-remove", { title }), takeOff));
  }
  return [item];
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
    find(`#${id} ul`, HTMLElement).replaceChildren(...games.flatMap(tile));
  }
}

/** Whether a friend may at any moment join this game, or accept a rematch. @param {GameRecord} record */
const awaited = ({ summary }) => summary?.status === "waiting" || Boolean(summary?.rematchOffered);

/** Whether the server may know more. Records of version 0.1.0 do not tell of offers. @param {GameRecord} record */
const open = (record) =>
  !finished(record) ||
  (record.summary?.rematchOffered ??
    (record.summary?.opponent === "friend" && Date.now() - record.updated < DAY_MS));

/** Catches up with the games that `wanted` picks, and with their rematches. @param {typeof open} wanted */
async function refresh(wanted) {
  if (document.hidden) return;
  const asked = new Set();
  while (asked.size < REFRESHED_GAMES) {
    const record = records
      .get()
      .find((one) => !asked.has(one.code) && !one.missing && !one.removed && (!one.summary || wanted(one)));
    if (!record) return;
    asked.add(record.code);
    try {
      noteState(await api(`/api/games/${record.code}`, { token: record.seats[0]?.token }));
    } catch (error) {
      if (!(error instanceof ApiError) || error.code !== "unknown_game") return;
      noteMissing(record.code);
    }
  }
}

more.addEventListener("click", () => {
  showsAll = !showsAll;
  show();
});
records.subscribe(show);
addEventListener("pageshow", () => {
  show();
  refresh(open);
});
document.addEventListener("visibilitychange", () => refresh(open));
setInterval(() => refresh(awaited), REFRESH_AWAITED_MS);
show();
