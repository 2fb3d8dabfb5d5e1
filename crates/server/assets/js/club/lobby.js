// Who is here, who seeks a game, and what there is to watch.
import { account, onMe, refreshMe } from "../players/me.js";
import { accept } from "../players/seeks.js";
import { termsWords } from "../players/terms.js";
import { toastError } from "../ui/announce.js";
import { ApiError, api, messageOf } from "../ui/api.js";
import { byId, element, find } from "../ui/dom.js";
import { field, onSubmit } from "../ui/forms.js";
import { button, linkButton } from "../ui/parts.js";
import { redraw } from "../ui/redraw.js";
import { siteAddress } from "../ui/site-address.js";
import { say, sayParts, sentences } from "../ui/words.js";
import {
  challengeAddress,
  profileAddress,
  profileLink,
  ratingOf,
  rowText,
  seatLabel,
  withRating,
} from "./people.js";
import { noteLobby } from "./seek-form.js";

/** @import { GameRow, Lobby, Member, SeekRow } from "#wire" */

const REFRESH_MS = 4000;

/** @param {string} text */
const emptyRow = (text) => element("li", { class: "muted" }, text);

/** @param {SeekRow} seek */
function seekRow(seek) {
  const name = seek.name ? profileLink(seek.name) : element("span", { class: "person" }, say("club-guest"));
  const play = () => accept(seek.id).catch((error) => [toastError(error), refresh()]);
  let action = /** @type {HTMLElement} */ (button(say("club-play"), play, { style: "small", key: seek.id }));
  if (seek.own) action = element("span", { class: "badge" }, say("club-yours"));
  else if (seek.rated && !account.get().id)
    action = linkButton(say("account-sign-in"), siteAddress("/account?next=club"), { style: "small" });
  return element("li", {}, rowText(withRating(name, seek.rating), termsWords(seek)), action);
}

/** @param {GameRow} game */
function gameRow(game) {
  const names = sayParts("game-players", {
    black: seatLabel(game.players.black),
    white: seatLabel(game.players.white),
  });
  const open = linkButton(
    game.color ? say("club-to-game") : say("club-watch"),
    siteAddress(`/g/${game.code}`),
    { style: "small" },
  );
  return element("li", {}, rowText(element("span", {}, ...names), termsWords(game)), open);
}

/** @param {Member} member */
const memberRow = (member) =>
  element(
    "li",
    {},
    rowText(withRating(profileLink(member.name), ratingOf(member))),
    linkButton(say("club-challenge"), challengeAddress(member.name), { style: "small" }),
  );

/** @param {Lobby} lobby */
function show(lobby) {
  const { others, guests, players, seeks, games, running } = lobby;
  noteLobby(lobby);
  byId("here-count").textContent = sentences(
    say("club-here-count", { count: others }),
    guests > 0 && say("club-here-guests", { count: guests }),
  );
  byId("here").hidden = players.length === 0;
  redraw(byId("here"), ...players.map(memberRow));
  redraw(byId("seeks"), ...seeks.map(seekRow), seeks.length === 0 && emptyRow(say("club-no-seeks")));
  redraw(
    byId("games"),
    ...games.map(gameRow),
    running === 0 && emptyRow(say("club-no-games")),
    running > games.length && emptyRow(say("club-more-games", { count: running - games.length })),
  );
}

let asked = 0;

async function refresh() {
  if (document.hidden) return;
  const [own, trouble] = [++asked, byId("lobby-trouble")];
  try {
    /** @type {Lobby} */
    const lobby = await api("/api/lobby");
    if (own === asked) show(lobby);
    trouble.hidden = true;
  } catch (error) {
    if (trouble.hidden) Object.assign(trouble, { hidden: false, textContent: messageOf(error) });
  }
}

const finder = find("#find-player", HTMLFormElement);
onSubmit(finder, async () => {
  const typed = field(finder, "name").value.trim();
  const nobody = new Error(say("club-find-nobody"));
  if (!/[\p{L}\p{N}]/u.test(typed)) throw nobody;
  /** @type {Member} */
  const { name } = await api(`/api/players/${encodeURIComponent(typed)}`).catch((error) => {
    throw error instanceof ApiError && error.status === 404 ? nobody : error;
  });
  location.assign(profileAddress(name));
});

onMe(refresh);
// Here a challenge is answered while its sender waits. Each answer brings the lobby with it.
setInterval(() => document.hidden || refreshMe().catch(refresh), REFRESH_MS);
refresh();
