// Downloads, and the form for what the federation's file needs.
import { send } from "../ui/api.js";
import { bdi, byId, element, find, setAttributes } from "../ui/dom.js";
import { saveFile } from "../ui/download.js";
import { field, onSubmit } from "../ui/forms.js";
import { say } from "../ui/words.js";
import { nameOf } from "./facts.js";
import { keysOf } from "./keys.js";
import { numberOf } from "./numbers.js";
import { ask, code, isOrganiser, live } from "./page.js";

/** @import { FederationListing, RatingForm, RatingRow } from "#wire" */

const HEADER = /** @type {const} */ (["name", "date", "country", "sender"]);
const COUNTRY = /^[a-z]{3}$/i;
/** So many players fit in one request, whatever their names. */
const PLAYERS_AT_ONCE = 150;

const sharing = find("#sharing", HTMLDialogElement);
const dialog = find("#federation", HTMLDialogElement);
const form = find("form", HTMLFormElement, dialog);

/** A refusal must show in the page, and a link cannot carry a token. @param {string} format */
const download = (format) =>
  send(`${live.path}/export?format=${format}`, { token: keysOf(code).organiser }).then(saveFile);

/** @param {RatingRow} row */
function listingFields({ id, listing, respelled }) {
  /** @param {keyof FederationListing} key @param {import("../ui/dom.js").Attributes} attributes */
  const input = (key, attributes) =>
    element(
      "label",
      { class: "field" },
      element("span", {}, say("event-elo-field", { field: key })),
      element("input", { name: `${key} ${id}`, value: listing[key], autocomplete: "off", ...attributes }),
    );
  const whole = { inputmode: "numeric", "data-least": 0, "data-most": 9_999_999 };
  const isDoubtful = respelled || /[^ -~]/.test(`${listing.surname}${listing.first_name}`);
  const flag = listing.surname ? isDoubtful && say("event-elo-check") : say("event-elo-spell");
  return element(
    "fieldset",
    { class: "event-listing", "data-id": id },
    element(
      "legend",
      {},
      bdi(nameOf(live.state, id)),
      " ",
      flag && element("span", { class: "badge", "data-tone": "gold" }, flag),
    ),
    input("surname", { maxlength: 40 }),
    input("first_name", { maxlength: 40 }),
    input("country", { maxlength: 3, autocapitalize: "characters" }),
    input("number", whole),
    input("rating", whole),
  );
}

async function openFederation() {
  /** @type {RatingForm} */
  const { header, players, began_at } = await ask("federation");
  if (players.length === 0) throw new Error(say("tournament-rating-no-games"));
  form.reset();
  for (const name of HEADER) field(form, name).value = header[name] ?? "";
  // Only the browser knows the organiser's time zone.
  if (began_at)
    field(form, "date").valueAsNumber = began_at - new Date(began_at).getTimezoneOffset() * 60_000;
  byId("listings").replaceChildren(...players.map(listingFields));
  markFaults();
  field(form, "name").placeholder = live.state.name;
  byId("unfinished").hidden = live.state.finished;
  sharing.close();
  dialog.showModal();
}

/** @param {number} id @returns {RatingRow} */
function rowOf(id) {
  const input = (/** @type {string} */ key) => field(form, `${key} ${id}`);
  const whole = (/** @type {string} */ key) => (input(key).value.trim() ? numberOf(input(key)) : null);
  const [surname, first_name] = [input("surname").value, input("first_name").value];
  const country = input("country").value || field(form, "usual").value;
  return { id, listing: { surname, first_name, country, number: whole("number"), rating: whole("rating") } };
}

/** Marks the boxes that the file cannot take as they are. They are not `required`, so that half a form can be saved. */
function markFaults() {
  const inputs = [...form.querySelectorAll("input")];
  const needsUsual = inputs.some(({ name, value }) => name.startsWith("country ") && !value);
  /** @param {HTMLInputElement} input */
  function fits({ name, value }) {
    const [key, id] = name.split(" ");
    if (key === "usual") return !needsUsual || COUNTRY.test(value);
    if (!id) return /^[ -~]+$/.test(value.trim());
    if (key === "country") return !value || COUNTRY.test(value);
    if (key === "surname" && !value.trim()) return false;
    return !(key === "surname" || key === "first_name") || !/[^ -~]|,/.test(value);
  }
  for (const input of inputs) setAttributes(input, { "aria-invalid": `${!fits(input)}` });
  return inputs.filter((input) => !fits(input));
}

async function saveFederation() {
  const header = Object.fromEntries(HEADER.map((name) => [name, field(form, name).value]));
  const rows = [...form.querySelectorAll("[data-id]")].map((part) =>
    rowOf(Number(part.getAttribute("data-id"))),
  );
  while (rows.length > 0) await ask("federation", { header, players: rows.splice(0, PLAYERS_AT_ONCE) });
  const faults = markFaults();
  faults[0]?.focus();
  faults[0]?.scrollIntoView({ block: "center" });
  if (faults.length > 0) throw new Error(say("event-elo-marked", { count: faults.length }));
  await download("elo");
  dialog.close();
}

export function mountFiles() {
  onSubmit(find("#downloads", HTMLFormElement), (format) =>
    format === "elo" ? openFederation() : download(format),
  );
  onSubmit(form, saveFederation);
  form.addEventListener("input", markFaults);
  live.onChange(() => byId("open-federation").toggleAttribute("hidden", !isOrganiser()));
}
