// The organiser enters or corrects one table's result, and attaches its moves.
import { COLORS, opposite } from "../board/squares.js";
import { announce } from "../ui/announce.js";
import { byId, element, find } from "../ui/dom.js";
import { field, onSubmit } from "../ui/forms.js";
import { say, sentences } from "../ui/words.js";
import { nameOf } from "./facts.js";
import { numberIn } from "./numbers.js";
import { change, live } from "./page.js";

/** @import { Color } from "#wire" */

const SQUARES = 64;

const dialog = find("#result", HTMLDialogElement);
const counts = find("#counts", HTMLFormElement);
const others = find("#other-result", HTMLFormElement);
const transcript = find("#transcript", HTMLFormElement);
const clearing = find("#clearing", HTMLFormElement);

/** The table as it was when the sheet opened. */
let edited = { route: "", players: { black: 0, white: 0 }, moves: "" };
/** The counts that the organiser has typed. The other is filled in, up to 64. @type {Set<Color>} */
const typed = new Set();

const count = (/** @type {Color} */ color) => numberIn(field(counts, color).value);
const name = (/** @type {Color} */ color) => nameOf(live.state, edited.players[color]);

/** @param {number} roundNumber @param {number} tableNumber */
export function editResult(roundNumber, tableNumber) {
  const { state } = live;
  const table = state.rounds[roundNumber - 1]?.tables[tableNumber - 1];
  if (!table) return;
  const { black, white, result, game } = table;
  const moves = [table.transcript?.start, table.transcript?.moves].filter(Boolean).join("\n");
  edited = { route: `rounds/${roundNumber}/tables/${tableNumber}`, players: { black, white }, moves };
  typed.clear();
  for (const form of [counts, others, transcript, clearing]) form.reset();
  for (const part of dialog.querySelectorAll("details")) part.open = false;
  byId("result-title").textContent = say("event-round-table", { round: roundNumber, table: tableNumber });
  for (const color of COLORS) {
    find(`[data-name="${color}"]`, HTMLElement, counts).textContent = name(color);
    field(counts, color).value = result && !result.ending ? `${result[color]}` : "";
  }
  byId("other-results").replaceChildren(...otherResults());
  clearing.hidden = !result || Boolean(game) || roundNumber < state.rounds.length;
  byId("standing-result").hidden = !result?.ending;
  if (result?.ending) byId("standing-result").textContent = lossWords(result.ending, result.winner);
  byId("moves").hidden = Boolean(game);
  field(transcript, "moves").value = moves;
  foresee();
  if (game && !result)
    find("output", HTMLElement, counts).textContent = say("event-calls-off", { rated: state.settings.rated });
  dialog.showModal();
  field(counts, "black").select();
}

/** @param {string} ending @param {Color | null} winner */
function lossWords(ending, winner) {
  const result = winner
    ? say("event-lost", { ending, name: name(opposite(winner)) })
    : say("event-neither-came");
  return say("event-entered", { result });
}

function otherResults() {
  /** @param {object} result @param {string} label */
  const choice = (result, label) =>
    element("button", { class: "button small", value: JSON.stringify(result) }, label);
  const losses = ["time", "resigned", "forfeit"].flatMap((ending) =>
    COLORS.map((loser) => choice({ ending, loser }, say("event-lost", { ending, name: name(loser) }))),
  );
  return [...losses, choice({ ending: "forfeit", loser: "both" }, say("event-neither-came"))];
}

/** Says who wins by the counts as they stand, so that a count in the wrong box is seen before it is saved. */
function foresee() {
  const [black, white] = [count("black"), count("white")];
  const [winner, empty] = [name(black > white ? "black" : "white"), SQUARES - black - white];
  const verdict = black === white ? say("event-draw") : say("event-wins", { name: winner });
  find("output", HTMLElement, counts).textContent =
    empty >= 0
      ? sentences(verdict, empty > 0 && say("event-empties", { count: empty, draw: black === white }))
      : say("event-count-help");
}

function attach() {
  const { black, white } = edited.players;
  return change(`${edited.route}/transcript?black=${black}&white=${white}`, field(transcript, "moves").value);
}

function close() {
  dialog.close();
  announce(say("event-saved"));
}

/** Moves that were typed are saved too, and keep the sheet open if they are refused. @param {object} result */
async function save(result) {
  await change(edited.route, { ...result, players: edited.players });
  if (field(transcript, "moves").value !== edited.moves) await attach();
  close();
}

export function mountResults() {
  for (const color of COLORS) {
    const other = opposite(color);
    field(counts, color).addEventListener("focus", () => field(counts, color).select());
    field(counts, color).addEventListener("input", () => {
      if (field(counts, color).value) typed.add(color);
      else typed.delete(color);
      if (!typed.has(other))
        field(counts, other).value = count(color) <= SQUARES ? `${SQUARES - count(color)}` : "";
      foresee();
    });
  }
  onSubmit(counts, async () => {
    const [black, white] = [count("black"), count("white")];
    if (![black, white].every(Number.isInteger)) throw new Error(say("tournament-count-range"));
    await save({ black, white });
  });
  onSubmit(others, (result) => save(JSON.parse(result)));
  onSubmit(transcript, () => attach().then(close));
  onSubmit(clearing, () => change(edited.route, { clear: true, players: edited.players }).then(close));
}
