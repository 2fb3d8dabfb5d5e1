// The two score panels: discs, who leads, whose turn it is, presence and clocks.

import { COLORS, opposite } from "../board/squares.js";
import { changeWords, ratingWords } from "../players/rating.js";
import { announce } from "../ui/announce.js";
import { find, setAttributes } from "../ui/dom.js";
import { siteAddress } from "../ui/site-address.js";
import { say } from "../ui/words.js";
import { sound } from "./sounds.js";
import { plays } from "./state.js";
import { nameOf, pointsWords, timeWords } from "./words.js";

/** @import { Color, State, Role } from "#wire" */

const LOW_TIME_MS = 20_000;
const TENTHS_BELOW_MS = 10_000;

/** @param {import("./page.js").Game} game */
export function mountScoreboard(game) {
  for (const color of COLORS) mountPanel(game, color);
}

/** @param {import("./page.js").Game} game @param {Color} color */
function mountPanel({ session, playback, onChange, onTick }, color) {
  const panel = find(`.score[data-color="${color}"]`, HTMLElement);
  const part = (/** @type {string} */ name) => find(`.score-${name}`, HTMLElement, panel);
  const clock = part("clock");

  onChange(() => {
    const { state, you } = session;
    const { count, mover, current } = playback.scene;
    const player = state.players[color];
    // More discs are no lead for whoever resigned, ran out of time or took a draw.
    const hasNotWon = current && state.status === "over" && state.winner !== color;
    panel.toggleAttribute("data-leading", count[color] > count[opposite(color)] && !hasNotWon);
    panel.toggleAttribute("data-to-move", mover === color);
    part("count").textContent = `${count[color]}`;
    part("unit").textContent = say("game-discs-unit", { count: count[color] });
    part("name").textContent = nameOf(state, color, you);
    const profile = player.account && siteAddress(`/players/${encodeURIComponent(player.name ?? "")}`);
    setAttributes(part("link"), { href: profile });
    part("note").textContent = noteOn(state, color, you);
    const change = player.rating?.change;
    part("change").textContent = change === undefined ? "" : changeWords(change);
    setAttributes(part("change"), { hidden: change === undefined, "data-tone": (change ?? 0) > 0 && "good" });
    setAttributes(part("presence"), {
      hidden: state.opponent !== "friend",
      "data-online": player.online,
      "aria-label": say("game-presence", { online: player.online }),
    });
    part("series").hidden = state.previous === null || change !== undefined;
    find("b", HTMLElement, part("series")).textContent = pointsWords(player.series);
  });

  // Always worked out from the server's deadline, so a tab that slept shows the right time at once.
  onTick(() => {
    const times = session.state.clock;
    clock.hidden = !times;
    if (!times) return;
    const running = times.running === color;
    const left = times[color] - (running ? Math.max(session.now() - times.since, 0) : 0);
    const low = left < Math.min(LOW_TIME_MS, times.initial * 500);
    if (low && running && !clock.hasAttribute("data-low") && plays(session.you, color)) {
      sound("hurry");
      announce(say("game-seconds-left", { count: Math.max(Math.round(left / 1000), 0) }));
    }
    setAttributes(clock, { "data-running": running, "data-low": low, "data-slow": Boolean(times.days) });
    const text = timeWords(left, left < TENTHS_BELOW_MS);
    if (clock.textContent !== text) clock.textContent = text;
  });
}

/** @param {State} state @param {Color} color @param {Role | null} you */
function noteOn(state, color, you) {
  const player = state.players[color];
  if (player.bot && state.level) return say("game-note-bot", { level: state.level });
  if (player.rating) return ratingWords(player.rating);
  if (you === color) return player.name ? say("game-note-you") : "";
  if (state.opponent !== "friend") return "";
  // Anybody can type any name, so it must never look like an account's.
  if ((player.name || state.public) && !state.tournament && (player.online || state.clock?.days))
    return say("club-note-guest");
  return player.online || state.clock?.days ? "" : say("game-note-away");
}
