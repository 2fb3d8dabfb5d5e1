// What the organiser can do next.
import { toastError } from "../ui/announce.js";
import { ApiError, isTemporary, messageOf } from "../ui/api.js";
import { byId, element } from "../ui/dom.js";
import { aside, buttonRow, pressable } from "../ui/parts.js";
import { redraw } from "../ui/redraw.js";
import { list, say } from "../ui/words.js";
import { note } from "./cells.js";
import { tableOf } from "./facts.js";
import { mountForcing, openForcing } from "./forcing.js";
import { change, isOrganiser, live } from "./page.js";
import { choose } from "./views.js";

/** @import { TournamentPlayer, TournamentRound } from "#wire" */

const MOST_NAMED = 8;

/** A refusal stays on show until the tournament changes. */
let refusal = { version: 0, message: "" };
let isBusy = false;

const followTournament = () => choose({ view: null, round: null });

/** @param {string} label @param {string} style @param {() => unknown} run */
function control(label, style, run) {
  async function press() {
    const before = refusal;
    await run();
    if (refusal !== before)
      byId("desk").querySelector('[role="alert"]')?.scrollIntoView({ block: "nearest" });
  }
  const key = `${live.state.rounds.length} ${label}`;
  return pressable(press, { class: `button ${style}`, "data-key": key }, label);
}

/** @param {string} route @param {object} [body] */
async function send(route, body) {
  if (isBusy) return;
  isBusy = true;
  try {
    await change(route, body);
    followTournament();
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    // A lost connection mends without the tournament changing.
    if (isTemporary(error)) toastError(error);
    else refusal = { version: live.state.version, message: messageOf(error) };
  } finally {
    isBusy = false;
    draw();
  }
}

/** @param {TournamentPlayer[]} players */
function someOf(players) {
  const names = players.map(({ name }) => name);
  if (names.length > MOST_NAMED + 1)
    names.splice(MOST_NAMED, Infinity, say("tournament-more", { count: names.length - MOST_NAMED }));
  return list(names);
}

/** @param {number} one @param {number} other */
const haveMet = (one, other) =>
  live.state.rounds.some((round) => tableOf(round, one) && tableOf(round, one) === tableOf(round, other));

/** Who came after the round was paired. One of them can still play the bye's holder. @param {TournamentRound} last */
function latecomers({ round, tables, bye }) {
  const paired = new Set([bye, ...tables.flatMap(({ black, white }) => [black, white])]);
  const present = live.state.players.filter(({ attendance }) => attendance === "present");
  const late = present.filter(({ id }) => !paired.has(id));
  if (late.length === 0) return [];
  const holder = !tables.some(({ game }) => game) && present.find(({ id }) => id === bye);
  /** @param {TournamentPlayer} player */
  const offer = ({ id, name }) =>
    holder &&
    !haveMet(id, holder.id) &&
    control(say("event-pair-late", { name, holder: holder.name }), "small", () =>
      send(`rounds/${round}/late/${id}?holder=${holder.id}`),
    );
  return [note(say("event-unpaired", { names: someOf(late) })), ...late.slice(0, MOST_NAMED).map(offer)];
}

/** What the organiser should know before pairing: who is left out, and why a Swiss is not one. */
function caveats() {
  const { players, settings, round_robin } = live.state;
  const absent = players.filter(({ attendance }) => ["expected", "away"].includes(attendance));
  const texts = [
    absent.length > 0 && say("event-left-out", { names: someOf(absent) }),
    round_robin && settings.system === "swiss" && say("event-few-players", { rounds: settings.rounds }),
  ];
  return texts.map((text) => text !== false && note(text));
}

function controls() {
  const { rounds, finished, settings, players } = live.state;
  const [last, isOnline] = [rounds.at(-1), settings.venue === "online"];
  if (settings.stopped) return [control(say("event-reopen"), "", () => send("settings", { stopped: false }))];
  if (finished) return [];
  if (!last && players.filter(({ attendance }) => attendance === "present").length < 2)
    return [aside(say("event-gather"))];
  if (last && !last.complete) {
    const { round, started, begun, tables } = last;
    const missing = tables.filter(({ result }) => !result).length;
    return [
      started
        ? aside(say("event-missing", { count: missing, venue: settings.venue }))
        : control(say("event-start-round", { round }), "primary", () => send(`rounds/${round}/start`)),
      ...latecomers(last),
      !begun && control(say("event-change-pairings"), "small", () => openForcing(round)),
    ];
  }
  const round = rounds.length + 1;
  const label = isOnline ? say("event-start-round", { round }) : say("event-pair", { round });
  const end = () => confirm(say("event-end-question")) && send("settings", { stopped: true });
  return [
    control(label, "primary", () => send("rounds", { round })),
    ...caveats(),
    buttonRow(
      isOnline && control(say("event-preview"), "small quiet", () => send("rounds", { round, start: false })),
      control(say("event-force"), "small quiet", () => openForcing(round)),
      last && control(say("event-end"), "small quiet", end),
    ),
  ];
}

function draw() {
  const isRefused = refusal.version === live.state.version;
  const problem =
    isRefused && element("p", { class: "notice", "data-tone": "bad", role: "alert" }, refusal.message);
  redraw(byId("desk"), ...(isOrganiser() ? [...controls(), problem] : []));
}

/** Only the refusal of a round that could not start by itself says why, and what can be done. */
function explainStall() {
  const { stalled, version, rounds } = live.state;
  if (stalled && isOrganiser() && refusal.version !== version) send("rounds", { round: rounds.length + 1 });
}

export function mountDesk() {
  mountForcing(followTournament);
  live.onChange(draw);
  live.onChange(explainStall);
}
