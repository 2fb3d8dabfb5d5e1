// What a player opens with as each colour, and how they score with it.
import { COLORS } from "../board/squares.js";
import { addressOf, keepAddress } from "../study/address.js";
import { api, isTemporary } from "../ui/api.js";
import { bdi, byId, chip, element, find } from "../ui/dom.js";
import { fold } from "../ui/names.js";
import { aside, buttonRow, failure, linkButton, refill, waiting } from "../ui/parts.js";
import { say } from "../ui/words.js";
import { explorerAddress, fillForm, filterOf, followForm, requestOf } from "./filter.js";
import { mountGames } from "./games.js";
import { gamesWords, grouped, recordWords, resultsBar } from "./results.js";

/**
 * @import { ArchiveProfile, Color, ProfileOpening, ProfileSide } from "#wire"
 * @import { Filter } from "./filter.js"
 */

const form = find("#period", HTMLFormElement);
const showGames = mountGames(byId("games"));
const asked = filterOf(new URLSearchParams(location.search));
let latest = 0;

/** @param {Color} color @param {ProfileSide} side @param {Filter} filter */
function sideCard(color, side, filter) {
  const explore = (/** @type {string} */ moves, more = {}) =>
    explorerAddress({ moves, ...more, ...filter, as: color });

  /** @param {ProfileOpening} opening @param {ProfileOpening[]} [variations] @param {boolean} [isRest] @returns {HTMLElement} */
  function item(opening, variations = [], isRest = false) {
    const moves = opening.opening_moves;
    const others = variations.filter(({ games }) => games > 1);
    const hasOthers = others.some((variation) => variation.opening_moves !== moves);
    return element(
      "li",
      {},
      element(
        "a",
        { href: explore(moves) },
        element("b", {}, isRest ? say("archive-other-lines", { moves }) : say("opening-name", { moves })),
        element("small", {}, recordWords(opening, color)),
        resultsBar(opening),
      ),
      hasOthers &&
        element(
          "ul",
          {},
          ...others.map((variation) => item(variation, [], variation.opening_moves === moves)),
        ),
    );
  }

  const favourite = side.favourite && [
    element("h3", { class: "eyebrow" }, say("archive-favourite")),
    element("p", { class: "favourite" }, side.favourite.match(/../g)?.join(" ")),
    aside(gamesWords(side.favourite_games)),
    buttonRow(linkButton(say("archive-follow"), explore(side.favourite))),
  ];
  return element(
    "section",
    { class: "card stack", "aria-labelledby": `as-${color}` },
    element("h2", { id: `as-${color}` }, chip(color), say("archive-as", { color })),
    aside(recordWords(side, color)),
    ...(favourite || []),
    side.families.length > 0 &&
      element(
        "ul",
        { class: "repertoire" },
        ...side.families.map((family) => item(family, family.variations)),
      ),
  );
}

/** @param {Color} color */
const sideLink = (color) =>
  element("a", { class: "button small", href: `#as-${color}` }, chip(color), say("archive-as", { color }));

/** Links to the players with such a name, if there are several. */
async function candidates() {
  const { player, collection } = asked;
  /** @type {import("#wire").Findings | null} */
  const found = await api(requestOf("/api/archive", { player, collection })).catch(() => null);
  const links = (found?.players ?? []).map(({ name }) =>
    element(
      "a",
      { class: "button small", href: addressOf("/archive/player", { player: name, collection }) },
      bdi(name),
    ),
  );
  return links.length > 1 && !found?.players.some(({ name }) => fold(name) === fold(player ?? ""))
    ? links
    : [];
}

async function load() {
  const turn = ++latest;
  const filter = { player: asked.player, collection: asked.collection, ...filterOf(new FormData(form)) };
  keepAddress(addressOf("/archive/player", filter));
  try {
    /** @type {ArchiveProfile} */
    const profile = await api(requestOf("/api/archive/player", filter));
    if (turn !== latest) return;
    const counted = profile.black.games + profile.white.games;
    const note = counted < profile.games && say("archive-latest-only", { number: grouped(counted) });
    byId("name").textContent = profile.name;
    document.title = `${profile.name} · Outflank`;
    refill(
      byId("sides"),
      note ? aside(note) : null,
      element("p", { class: "button-row to-sides" }, ...COLORS.map(sideLink)),
      ...COLORS.map((color) => sideCard(color, profile[color], { ...filter, player: profile.name })),
      aside(say("archive-counting")),
    );
    showGames(filter);
  } catch (error) {
    const others = isTemporary(error) ? [] : await candidates();
    if (turn !== latest) return;
    const search = linkButton(say("archive-title"), addressOf("/archive", filter));
    refill(byId("sides"), failure(error, isTemporary(error) ? load : null, ...others, search));
    refill(byId("games"));
  }
}

fillForm(form, asked);
refill(byId("sides"), waiting(say("archive-searching")));
followForm(form, load);
load();
