// The wall, for a projector: every board of the round, or its pairings, beside the standings.
import { bdi, byId, element, find, setAttributes } from "../ui/dom.js";
import { redraw } from "../ui/redraw.js";
import { warnOfLoopback } from "../ui/site-address.js";
import { say } from "../ui/words.js";
import { nameOf } from "./facts.js";
import { fillInvitations } from "./invitation.js";
import { follow } from "./live.js";
import { pairings } from "./pairings.js";
import { mountCountdown, phaseWords } from "./progress.js";
import { firstState, site } from "./served.js";
import { standings } from "./standings.js";
import { mountBoards } from "./wall-boards.js";

const TURN_PAGE_MS = 10_000;
/** So many fit the screen in larger type. */
const FEW_TABLES = 7;

const live = follow(firstState);
const wall = find(".wall", HTMLElement);

function field() {
  const players = live.state.players.filter(({ attendance }) => attendance === "present");
  return [
    element("h2", {}, say("event-player-count", { count: players.length })),
    element("ul", { class: "event-players" }, ...players.map(({ name }) => element("li", {}, bdi(name)))),
  ];
}

function draw() {
  const { state } = live;
  const round = state.rounds.at(-1);
  const hasBoards = round?.tables.some(({ game }) => game);
  const scene = !round ? "invitation" : state.finished ? "standings" : hasBoards ? "boards" : "pairings";
  const isRoomy = Boolean(round && round.tables.length <= FEW_TABLES && !round.opening);
  setAttributes(wall, { "data-scene": scene, "data-roomy": isRoomy });
  for (const id of ["invitation", "boards", "pairings"]) byId(id).hidden = id !== scene;
  find("h1 a", HTMLElement).textContent = state.name;
  byId("phase").textContent = phaseWords(state);
  const bye = scene === "boards" && round?.bye;
  byId("bye").hidden = !bye;
  if (bye) byId("bye").textContent = say("event-bye-for", { name: nameOf(state, bye) });
  byId("unreachable").hidden = live.connected;
  redraw(
    byId("pairings"),
    ...(round && scene === "pairings" ? pairings(state, round, { links: false }) : []),
  );
  redraw(byId("standings"), ...(round ? [standings(state)] : field()));
}

/** Nobody is there to scroll a list that is longer than the screen. */
function turnPages() {
  for (const part of wall.querySelectorAll(":scope > section:not(:hover, :focus-within)")) {
    const isAtEnd = part.scrollTop + part.clientHeight >= part.scrollHeight - 1;
    part.scrollTo({ top: isAtEnd ? 0 : part.scrollTop + part.clientHeight * 0.85 });
  }
}

fillInvitations();
warnOfLoopback(site);
live.onChange(draw);
mountCountdown(live, byId("countdown"));
mountBoards(live, byId("boards"));
setInterval(turnPages, TURN_PAGE_MS);
