// Searching the archive by player, tournament and year. The address holds the search.
import { addressOf, keepAddress } from "../study/address.js";
import { bdi, byId, element, find } from "../ui/dom.js";
import { refill, waiting } from "../ui/parts.js";
import { say } from "../ui/words.js";
import { fillForm, filterOf, followForm, offerCollections } from "./filter.js";
import { mountGames } from "./games.js";
import { gamesWords } from "./results.js";

const form = find("#search", HTMLFormElement);
const showGames = mountGames(byId("games"));

/** @param {string} title @param {import("#wire").FoundName[]} names @param {(name: string) => string} addressFor */
function nameList(title, names, addressFor) {
  const links = names.map(({ name, games }) =>
    element(
      "a",
      { class: "button small", href: addressFor(name) },
      bdi(name),
      element("small", { class: "muted" }, gamesWords(games)),
    ),
  );
  const parts = [element("h2", { class: "eyebrow" }, title), element("p", { class: "button-row" }, ...links)];
  return links.length > 0 && element("section", { class: "stack found-names" }, ...parts);
}

async function search() {
  const filter = filterOf(new FormData(form));
  keepAddress(addressOf("/archive", filter));
  const findings = await showGames(filter);
  if (!findings) return;
  const { collection } = filter;
  const events = findings.events.filter(({ name }) => name !== filter.event);
  refill(
    byId("names"),
    nameList(say("archive-players"), findings.players, (player) =>
      addressOf("/archive/player", { player, collection }),
    ),
    nameList(say("archive-events"), events, (event) => addressOf("/archive", { ...filter, event })),
  );
}

// What was typed while the scripts loaded stays.
fillForm(form, { ...filterOf(new FormData(form)), ...filterOf(new URLSearchParams(location.search)) });
refill(byId("games"), waiting(say("archive-searching")));
followForm(form, search);
search();
// If the server is out of reach, the search says so.
offerCollections(form).catch(() => {});
