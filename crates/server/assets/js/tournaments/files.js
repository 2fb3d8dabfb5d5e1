// Downloads, and the form for what the federation's file needs.
import { send } from "../ui/api.js";
import { bdi, byId, element, find } from "../ui/dom.js";
import { saveFile } from "../ui/download.js";
import { field, onSubmit } from "../ui/forms.js";
import { say } from "../ui/words.js";
import { nameOf } from "./facts.js";
import { keysOf } from "./keys.js";
import { numberOf } from "./numbers.js";
import { ask, code, isOrganiser, live } from "./page.js";

/** @import { FederationListing, RatingForm, RatingRow } from "#wire" */

const HEADER = /** @type {const} */ (["name", "date", "country", "sender"]);
/** So many players fit in one request, whatever their names. */
const PLAYERS_AT_ONCE = 150;

const sharing = find("#sharing", HTMLDialogElement);
const dialog = find("#federation", HTMLDialogElement);
const form = find("form", HTMLFormElement, dialog);

/** A refusal must show in the page, and a link cannot carry a token. @param {string} format */
const download = (format) =>
  send(`${live.path}/export?format=${format}`, { token: keysOf(code).organiser }).then(saveFile);

/** @param {RatingRow} row */
function listingFields({ id, listing }) {
  /** @param {keyof FederationListing} key @param {import("../ui/dom.js").Attributes} attributes */
  const input = (key, attributes) =>
    element(
      "label",
      { class: "field" },
      element("span", {}, say("event-elo-field", { field: key })),
      element("input", { name: `${key} ${id}`, value: listing[key], autocomplete: "off", ...attributes }),
    );
  const whole = { inputmode: "numeric", "data-least": 0, "data-most": 9_999_999 };
  const lacksSpelling = !listing.surname || /[^ -~]/.test(listing.surname + listing.first_name);
  return element(
    "fieldset",
    { class: "event-listing", "data-id": id },
    element(
      "legend",
      {},
      bdi(nameOf(live.state, id)),
      " ",
      lacksSpelling && element("span", { class: "badge", "data-tone": "gold" }, say("event-elo-spell")),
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
  const { header, players } = await ask("federation");
  if (players.length === 0) throw new Error(say("tournament-rating-no-games"));
  form.reset();
  for (const name of HEADER) field(form, name).value = header[name] ?? "";
  byId("listings").replaceChildren(...players.map(listingFields));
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

/** In the order in which the server names them. */
function focusFirstFault() {
  const inputs = (/** @type {string} */ key) =>
    [...form.querySelectorAll("input")].filter(({ name }) => name.startsWith(`${key} `));
  const isUnfit = (/** @type {HTMLInputElement} */ { value }) => !/^[ -~]+$/.test(value);
  const faults = [
    ...inputs("surname").filter(isUnfit),
    ...inputs("first_name").filter((input) => input.value && isUnfit(input)),
    inputs("country").some(isUnfit) && isUnfit(field(form, "usual")) && field(form, "usual"),
    ...HEADER.map((name) => field(form, name)).filter(isUnfit),
  ];
  const first = faults.find((input) => input !== false);
  first?.focus();
  first?.scrollIntoView({ block: "center" });
}

async function saveFederation() {
  const header = Object.fromEntries(HEADER.map((name) => [name, field(form, name).value]));
  const rows = [...form.querySelectorAll("[data-id]")].map((part) =>
    rowOf(Number(part.getAttribute("data-id"))),
  );
  while (rows.length > 0) await ask("federation", { header, players: rows.splice(0, PLAYERS_AT_ONCE) });
  await download("elo").catch((error) => {
    focusFirstFault();
    throw error;
  });
  dialog.close();
}

export function mountFiles() {
  onSubmit(find("#downloads", HTMLFormElement), (format) =>
    format === "elo" ? openFederation() : download(format),
  );
  onSubmit(form, saveFederation);
  live.onChange(() => byId("open-federation").toggleAttribute("hidden", !isOrganiser()));
}
