// The organiser's settings. Only what was changed is sent, so that two organisers do not undo each other.
import { byId, find } from "../ui/dom.js";
import { field, onSubmit } from "../ui/forms.js";
import { say, sentences } from "../ui/words.js";
import { numberOf } from "./numbers.js";
import { change, isOrganiser, live } from "./page.js";

const USUAL_PAUSE_SECONDS = 60;

const dialog = find("#event-settings", HTMLDialogElement);
const form = find("form", HTMLFormElement, dialog);
const input = (/** @type {string} */ name) => field(form, name);

/** The settings as the sheet opened with them. @type {Record<string, unknown>} */
let before = {};

function read() {
  const texts = ["name", "venue", "system", "start", "admission"].map((name) => [name, input(name).value]);
  const flags = ["double", "rated"].map((name) => [name, input(name).checked]);
  const asked = ["rounds", "no_show", "brightwell", "bye_discs", "flag_discs"].filter(
    (name) => !input(name).closest("[hidden]"),
  );
  const clock = {
    initial: Math.max(1, Math.round(numberOf(input("minutes"), false) * 60)),
    increment: numberOf(input("increment")),
  };
  return {
    ...Object.fromEntries([...texts, ...flags, ...asked.map((name) => [name, numberOf(input(name))])]),
    clock,
    pause: input("automatic").checked ? numberOf(input("pause")) : 0,
  };
}

/** Shows the parts whose `data-if` is chosen. A Swiss that is played as a round robin has the parts of both. */
function showRelevant() {
  const choices = ["venue", "system", "start"].map((name) => input(name).value);
  if (input("automatic").checked) choices.push("automatic");
  if (live.state.round_robin) choices.push("round_robin");
  for (const part of form.querySelectorAll("[data-if]"))
    part.toggleAttribute("hidden", !choices.includes(part.getAttribute("data-if") ?? ""));
}

function open() {
  const { settings, brightwell, rounds, planned_rounds, openings } = live.state;
  const { clock, pause, system } = settings;
  // A round robin that becomes a Swiss keeps its length.
  const length = system === "round_robin" && rounds.length > 0 ? planned_rounds : settings.rounds;
  before = { ...settings, brightwell, rounds: length };
  form.reset();
  const values = {
    ...before,
    minutes: Math.round((clock.initial / 60) * 1000) / 1000,
    increment: clock.increment ?? 0,
    automatic: pause > 0,
    pause: pause || USUAL_PAUSE_SECONDS,
  };
  for (const [name, value] of Object.entries(values)) {
    if (input(name)) Object.assign(input(name), typeof value === "boolean" ? { checked: value } : { value });
  }
  input("venues").hidden = rounds.length > 0;
  byId("openings-help").textContent = sentences(
    say("event-openings-help"),
    openings > 0 && say("event-openings-kept", { count: openings }),
  );
  showRelevant();
  dialog.showModal();
}

async function save() {
  const isNew = (/** @type {[string, unknown]} */ [name, value]) =>
    JSON.stringify(value) !== JSON.stringify(before[name]);
  const changes = Object.fromEntries(Object.entries(read()).filter(isNew));
  const openings =
    input("start").value === "own" && (input("file").files?.[0] ?? input("openings").value.trim());
  // The openings come last and bring their start with them, since a rated tournament would refuse them.
  await change("settings", openings ? { ...changes, start: null } : changes);
  if (openings) await change("openings", openings);
  dialog.close();
}

export function mountSettings() {
  byId("open-settings").addEventListener("click", open);
  form.addEventListener("change", showRelevant);
  onSubmit(form, save);
  live.onChange(() => byId("open-settings").toggleAttribute("hidden", !isOrganiser()));
}
