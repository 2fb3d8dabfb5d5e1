// Players, and lists of them, as the club's pages show them.
import { ratingWords } from "../players/rating.js";
import { element } from "../ui/dom.js";
import { siteAddress } from "../ui/site-address.js";
import { say } from "../ui/words.js";

/** @import { GameRow, Member, ShownRating } from "#wire" */

/** @param {string} name */
export const profileAddress = (name) => siteAddress(`/players/${encodeURIComponent(name)}`);

/** @param {string} name */
export const challengeAddress = (name) => siteAddress(`/club?${new URLSearchParams({ challenge: name })}`);

/** @param {Member} member @returns {ShownRating} */
export const ratingOf = ({ rating, provisional }) => ({ value: Math.round(rating), provisional });

/** @param {string} name An account's. */
export const profileLink = (name) =>
  element("a", { class: "person", href: profileAddress(name) }, element("bdi", { translate: "no" }, name));

/** @param {Node} name @param {ShownRating | null} rating */
export const withRating = (name, rating) =>
  element(
    "span",
    {},
    name,
    rating && " ",
    rating && element("span", { class: "rating" }, ratingWords(rating)),
  );

/** A bot and a guest are always marked as such. @param {GameRow["players"]["black"]} seat */
export function seatLabel({ name, account, guest, bot, rating }) {
  let text = guest ? say("club-guest") : say("club-unnamed");
  if (bot) text = say("club-bot", { name: say("level-name", { level: bot }) });
  else if (name) text = account ? name : say("club-named-guest", { name });
  return withRating(element("bdi", { class: "person", translate: account && "no" }, text), rating);
}

/** @param {Node | string} title @param {string} [detail] */
export const rowText = (title, detail) =>
  element(
    "span",
    { class: "row-text" },
    element("span", { class: "row-title" }, title),
    detail && element("small", {}, detail),
  );
