// Calls the player from any page: to their seek's game, to a challenge, and to their turn in a slow game.
import { announce, toast, toastError } from "../ui/announce.js";
import { element } from "../ui/dom.js";
import { button, buttonRow, linkButton } from "../ui/parts.js";
import { siteAddress } from "../ui/site-address.js";
import { say } from "../ui/words.js";
import { knownMe, onMe, refreshMe, seeking, signedOut } from "./me.js";
import { ratingWords } from "./rating.js";
import { accept, outcomeOf, stopSeeking, takeSeat, withdraw } from "./seeks.js";
import { termsWords } from "./terms.js";

const area = element("section", { class: "calls stack", "aria-label": say("club-title"), hidden: true });
document.querySelector("main")?.before(area);
const clubLink = document.querySelector('.site-header nav a[href$="/club"]');
const spinner = element("i", { class: "spinner", role: "img", "aria-label": say("club-seeking") });

/** The cards on show, by their seeks. @type {Map<string, HTMLElement>} */
const cards = new Map();
/** Challenges that were put off until the next page. */
const putOff = new Set();
/** @type {{ id: string, address: string } | undefined} A game that began while the player could not be taken there. */
let begun;
let followed = "";

/** Nothing may cover a board, or take it away, while its clock runs. */
const isBusy = () => document.querySelector(".score-clock[data-running]:not([data-slow])") !== null;

async function follow() {
  const seek = seeking.get();
  clubLink?.toggleAttribute("data-seeking", seek.id !== "");
  if (seek.id) clubLink?.append(spinner);
  else spinner.remove();
  if (!seek.id || seek.id === followed) return;
  followed = seek.id;
  const { code, color } = await outcomeOf(seek);
  const wasAwaited = seeking.get().id === seek.id;
  if (followed === seek.id) followed = "";
  stopSeeking(seek.id);
  if (code && color) {
    const address = takeSeat({ code, color, token: seek.token });
    if (!document.hidden && !isBusy()) return location.assign(address);
    begun = { id: seek.id, address };
  } else if (wasAwaited)
    toast(seek.opponent ? say("club-challenge-ended", { name: seek.opponent }) : say("club-seek-ended"));
  show();
}

/** @param {string} text @param {string | false} detail @param {...Node} choices */
function card(text, detail, ...choices) {
  announce(text);
  const words = element("p", {}, element("b", {}, text), detail && element("br"), detail);
  return element("div", { class: "card stack" }, words, buttonRow(...choices));
}

/** @param {import("#wire").SeekRow} seek */
function challengeCard(seek) {
  /** @param {(id: string) => Promise<void>} action */
  const answer = (action) => () =>
    action(seek.id)
      .catch(toastError)
      .then(refreshMe)
      .catch(() => {});
  const later = () => {
    putOff.add(seek.id);
    show();
  };
  return card(
    seek.name && seek.rating
      ? say("club-challenged-rated", { name: seek.name, rating: ratingWords(seek.rating) })
      : say("club-challenged", { name: say("club-guest") }),
    termsWords(seek),
    button(say("game-accept"), answer(accept), { style: "primary small" }),
    button(say("game-decline"), answer(withdraw), { style: "small" }),
    button(say("club-later"), later, { style: "quiet small" }),
  );
}

/** Its link comes back to a game. */
function signedOutCard() {
  const next = /g\/\w+$/.exec(location.pathname)?.[0] ?? "";
  const href = siteAddress(`/account?next=${next}`);
  return card(
    say("club-signed-out"),
    false,
    linkButton(say("account-sign-in"), href, { style: "primary small" }),
    button(say("club-later"), () => signedOut.set(false), { style: "quiet small" }),
  );
}

function show() {
  const isSignedOut = signedOut.get() && !location.pathname.endsWith("/account");
  const challenges = (knownMe()?.seeks ?? []).filter(({ id, own }) => !own && !putOff.has(id));
  const [challenge] = isBusy() ? [] : challenges;
  for (const [id, shown] of cards) {
    if (id === challenge?.id || id === begun?.id || (isSignedOut && id === "signed-out")) continue;
    shown.remove();
    cards.delete(id);
  }
  if (challenge && !cards.has(challenge.id))
    cards.set(challenge.id, area.appendChild(challengeCard(challenge)));
  if (begun && !cards.has(begun.id)) {
    const link = linkButton(say("club-to-game"), begun.address, { style: "primary small" });
    cards.set(begun.id, area.appendChild(card(say("club-paired"), false, link)));
  }
  if (isSignedOut && !cards.has("signed-out")) cards.set("signed-out", area.appendChild(signedOutCard()));
  area.hidden = cards.size === 0;
  showTitle();
}

let [plainTitle, ownTitle] = [document.title, document.title];

function showTitle() {
  if (document.title !== ownTitle) plainTitle = document.title;
  // A game's own page says whose turn it is there.
  const count = knownMe()?.your_turn.filter((code) => !location.pathname.endsWith(`/g/${code}`)).length ?? 0;
  const call = area.querySelector("b")?.textContent;
  const withTurns = count > 0 ? say("club-title-turns", { count, title: plainTitle }) : plainTitle;
  const title = call ? say("game-title", { title: call }) : withTurns;
  if (document.title !== title) document.title = title;
  ownTitle = document.title;
}

new MutationObserver(showTitle).observe(document.head, { childList: true, subtree: true });
seeking.subscribe(follow);
signedOut.subscribe(show);
addEventListener("pageshow", follow);
onMe(show);
follow();
