// The organiser forces pairs or the bye, in the next round or in one that has not begun.

import { COLORS } from "../board/squares.js";
import { byId, element, find } from "../ui/dom.js";
import { onSubmit } from "../ui/forms.js";
import { language, say } from "../ui/words.js";
import { change, live } from "./page.js";

const dialog = find("#forcing", HTMLDialogElement);
const form = find("form", HTMLFormElement, dialog);

/** The round that the sheet is about, and whether it is paired already. */
let target = { round: 0, again: false };

const present = () => live.state.players.filter(({ attendance }) => attendance === "present");

/** @param {string} name @param {string} label */
function picker(name, label) {
  const players = present().sort((a, b) => a.name.localeCompare(b.name, language));
  const options = players.map(({ id, name }) => element("option", { value: id }, name));
  const select = element(
    "select",
    { name },
    element("option", { value: "" }, say("event-anybody")),
    ...options,
  );
  return element("label", { class: "field" }, element("span", {}, label), select);
}

function addPair() {
  const pickers = COLORS.map((side) => picker(side, say("game-side", { side })));
  byId("forced").append(element("div", { class: "event-fields" }, ...pickers));
}

/** @param {number} round */
export function openForcing(round) {
  const again = round <= live.state.rounds.length;
  // What was forced a moment ago stays, unless the field has changed.
  const field = `${round}: ${present().map(({ id }) => id)}`;
  if (form.dataset.field !== field) {
    form.reset();
    byId("forced").replaceChildren();
    addPair();
    byId("forced-bye").replaceChildren(present().length % 2 ? picker("bye", say("event-bye")) : "");
  }
  form.dataset.field = field;
  target = { round, again };
  byId("forcing-title").textContent = again ? say("event-change-pairings") : say("event-force");
  byId("redrawn").hidden = !again;
  find('[value="pair"]', HTMLElement, form).textContent = again
    ? say("event-pair-again", { round })
    : say("event-pair", { round });
  find('[value="undo"]', HTMLElement, form).hidden = !again;
  dialog.showModal();
}

function request() {
  const data = new FormData(form);
  const [blacks = [], whites = []] = COLORS.map((side) => data.getAll(side).map(Number));
  const force = blacks
    .map((black, index) => ({ black, white: whites[index] }))
    .filter(({ black, white }) => black || white);
  if (force.some(({ black, white }) => !black || !white)) throw new Error(say("event-force-both"));
  return { round: target.round, force, bye: Number(data.get("bye")) || null, start: false };
}

/** @param {() => void} showRound */
export function mountForcing(showRound) {
  byId("force-more").addEventListener("click", addPair);
  onSubmit(form, async (choice) => {
    const { round, again } = target;
    if (choice === "undo") await change(`rounds/${round}/undo`);
    else await change(again ? `rounds/${round}/redo` : "rounds", request());
    dialog.close();
    showRound();
  });
}
