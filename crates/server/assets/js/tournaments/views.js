// The four views of a tournament, and which of them is on show.
import { keepAddress } from "../study/address.js";
import { bdi, byId, element, find, icon, setAria } from "../ui/dom.js";
import { field } from "../ui/forms.js";
import { fold, hasWords } from "../ui/names.js";
import { pressable } from "../ui/parts.js";
import { redraw } from "../ui/redraw.js";
import { say } from "../ui/words.js";
import { badges, note } from "./cells.js";
import { editEntrant } from "./entrants.js";
import { nameOf, ownPlayer } from "./facts.js";
import { isOrganiser, live } from "./page.js";
import { pairings } from "./pairings.js";
import { editResult } from "./results.js";
import { crossTable, standings } from "./standings.js";

/** A larger field gets a box to search it. */
const EASILY_SCANNED = 24;

const tabs = find("#views", HTMLFormElement);
const search = find("#search", HTMLInputElement);
const query = new URLSearchParams(location.search);

/** What the reader has chosen. Without a choice, the page follows the tournament. */
const chosen = { view: query.get("view"), round: Number(query.get("round")) || null };

const matches = (/** @type {string} */ name) =>
  search.hidden === true || hasWords(fold(name), fold(search.value));

function shownView() {
  if (["players", "round", "standings", "cross"].includes(chosen.view ?? "")) return chosen.view ?? "";
  return live.state.rounds.length === 0 ? "players" : live.state.finished ? "standings" : "round";
}

const shownRound = () => live.state.rounds[(chosen.round ?? 0) - 1] ?? live.state.rounds.at(-1);

/** @param {Partial<typeof chosen>} choice */
export function choose(choice) {
  Object.assign(chosen, choice);
  const address = new URL(location.href);
  for (const [name, value] of Object.entries(chosen)) {
    if (value) address.searchParams.set(name, `${value}`);
    else address.searchParams.delete(name);
  }
  keepAddress(address.href);
  draw();
}

function players() {
  const { state } = live;
  const own = ownPlayer(state);
  const rows = state.players
    .filter(({ name }) => matches(name))
    .map((player) => {
      const parts = element(
        "span",
        {},
        bdi(player.name),
        ...badges(player),
        player.club && element("small", {}, bdi(player.club)),
      );
      const attributes = { "data-key": player.id, "aria-haspopup": "dialog" };
      const editor =
        isOrganiser() && pressable(() => editEntrant(player.id), attributes, parts, icon("pencil"));
      return element("li", { "data-own": player === own }, editor || parts);
    });
  const list = state.players.length
    ? element("ul", { class: "event-players" }, ...rows)
    : note(say("event-nobody"));
  return { title: say("event-player-count", { count: state.players.length }), parts: [list] };
}

/** @param {string} view */
function contents(view) {
  const [{ state }, round] = [live, shownRound()];
  const own = ownPlayer(state)?.id;
  if (view === "players") return players();
  if (!round) return { title: say("event-view", { view }), parts: [note(say("event-no-round"))] };
  if (view === "round") {
    /** @param {import("#wire").TournamentTable} table */
    const shows = ({ table, black, white }) =>
      fold(search.value) === `${table}` || [black, white].some((id) => matches(nameOf(state, id)));
    const parts = pairings(state, round, { own, shows, edit: isOrganiser() && editResult });
    return { title: say("event-round", { round: round.round }), parts };
  }
  const last = state.rounds.findLast(({ started }) => started);
  const stage = state.finished ? "final" : last?.complete ? "after" : "during";
  const title = last
    ? say("event-standings-title", { view, stage, round: last.round })
    : say("event-view", { view });
  const options = { own, shows: matches };
  return view === "cross"
    ? { title, parts: [crossTable(state, options), note(say("event-cross-help"))] }
    : {
        title,
        parts: [standings(state, options), note(say("event-tiebreak-help", { constant: state.brightwell }))],
      };
}

function draw() {
  const [{ state }, view, number] = [live, shownView(), shownRound()?.round ?? 0];
  search.hidden = state.players.length <= EASILY_SCANNED;
  const { title, parts } = contents(view);
  field(tabs, "view").value = view;
  byId("view-title").textContent = title;
  byId("round-steps").hidden = view !== "round" || state.rounds.length < 2;
  setAria(byId("earlier-round"), "disabled", number <= 1);
  setAria(byId("later-round"), "disabled", number === state.rounds.length);
  byId("adding").hidden = view !== "players" || !isOrganiser();
  redraw(byId("view"), ...parts);
}

export function mountViews() {
  tabs.addEventListener("change", () => choose({ view: field(tabs, "view").value }));
  for (const [id, step] of Object.entries({ "earlier-round": -1, "later-round": 1 })) {
    byId(id).addEventListener("click", () => {
      const round = Math.max(1, (shownRound()?.round ?? 0) + step);
      choose({ view: "round", round: round < live.state.rounds.length ? round : null });
    });
  }
  search.addEventListener("input", draw);
  byId("print").addEventListener("click", () => print());
  live.onChange(draw);
}
