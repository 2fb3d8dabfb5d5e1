// One tap on a clock seeks a game, or challenges the player whom the address names.
import { startGame } from "../game/start.js";
import { account, knownMe, onMe, refreshMe, seeking } from "../players/me.js";
import { outcomeOf, takeSeat, withdraw } from "../players/seeks.js";
import { termsWords } from "../players/terms.js";
import { toastError } from "../ui/announce.js";
import { api, messageOf } from "../ui/api.js";
import { byId, element, find, setAria } from "../ui/dom.js";
import { field, showProblem } from "../ui/forms.js";
import { aside, button, buttonRow, linkButton } from "../ui/parts.js";
import { redraw } from "../ui/redraw.js";
import { siteAddress } from "../ui/site-address.js";
import { Stored } from "../ui/storage.js";
import { DAY_SECONDS } from "../ui/time.js";
import { say, sayParts, sentences } from "../ui/words.js";
import { profileLink, rowText, withRating } from "./people.js";

/** @import { ClockSetting, Lobby, SeekRow, Sought } from "#wire" */

const choices = new Stored("seek", { initial: { kind: "rated", start: "standard" } });
const form = find("#seek", HTMLFormElement);
const [tileProblem, ownClockProblem] = [byId("seek-error"), byId("own-clock-error")];
const opponent = new URLSearchParams(location.search).get("challenge") || undefined;
/** @type {Lobby | undefined} */
let lobby;
let sending = false;

const chosenTerms = () => ({
  rated: field(form, "kind").value === "rated",
  balanced: field(form, "start").value === "balanced",
});
/** @param {ClockSetting} clock */
const isSlow = ({ initial }) => initial >= DAY_SECONDS;
const ownSeeks = () => knownMe()?.seeks.filter(({ own }) => own) ?? [];

/** @param {string} choice A button's value. @returns {ClockSetting} */
function clockOf(choice) {
  for (const box of { minutes: ["minutes", "increment"], days: ["days"] }[choice] ?? []) {
    const input = field(form, box);
    if (input.validity.valid) continue;
    setAria(input, "invalid", true);
    input.focus();
    const limits = { box, least: Number(input.min), most: Number(input.max) };
    throw new Error(box === "days" ? say("room-bad-slow-clock", limits) : say("home-clock-fault", limits));
  }
  const number = (/** @type {string} */ name) => Number(field(form, name).value);
  if (choice === "days") return { initial: number("days") * DAY_SECONDS, increment: 0 };
  if (choice === "minutes")
    return { initial: Math.round(number("minutes") * 60), increment: number("increment") };
  const [initial = 0, increment = 0] = choice.split("+").map(Number);
  return { initial, increment };
}

/** @param {ClockSetting} clock */
async function seek(clock) {
  if (!isSlow(clock) && knownMe()?.playing) throw new Error(say("club-playing"));
  // Seeking the same again would only go to the back of the line.
  const same = ownSeeks().find((one) => hasTerms(one, clock) && one.opponent === (opponent ?? null));
  if (same && (isSlow(clock) || same.id === seeking.get().id)) return;
  const before = seeking.get();
  // The server drops the old seek for the new one, which is no news.
  if (!isSlow(clock)) seeking.set({ id: "", token: "", opponent: "" });
  /** @type {Sought} */
  let sought;
  try {
    sought = await api("/api/seeks", { body: { clock, ...chosenTerms(), opponent } });
  } catch (error) {
    seeking.set(before);
    throw error;
  }
  if (isSlow(clock))
    outcomeOf(sought).then(
      ({ code, color }) => code && color && location.assign(takeSeat({ ...sought, code, color })),
    );
  else seeking.set({ ...sought, opponent: opponent ?? "" });
  await refreshMe();
  byId("own-seeks").scrollIntoView({ block: "nearest" });
}

/** @param {SeekRow} seek @param {ClockSetting} clock */
function hasTerms(seek, clock) {
  const { rated, balanced } = chosenTerms();
  const sameClock = seek.clock.initial === clock.initial && seek.clock.increment === clock.increment;
  return sameClock && seek.rated === rated && seek.balanced === balanced;
}

/** @param {SeekRow} seek */
function adviceOn({ clock, opponent: name }) {
  if (isSlow(clock)) return say("club-seeking-slow");
  const isAlone = lobby?.others === 0;
  if (!name) return isAlone ? say("club-seeking-alone") : say("club-seeking-others");
  return sentences(isAlone && say("club-here-count", { count: 0 }), say("club-seeking-challenge", { name }));
}

/** @param {SeekRow} seek */
function ownSeek(seek) {
  const title = seek.opponent ? say("club-seeking-named", { name: seek.opponent }) : say("club-seeking");
  const cancel = () => withdraw(seek.id).then(refreshMe).catch(toastError);
  const slow = isSlow(seek.clock);
  return element(
    "div",
    { class: "notice stack own-seek" },
    element(
      "div",
      {},
      !slow && element("i", { class: "spinner" }),
      rowText(element("b", {}, title), termsWords(seek)),
      button(say("club-cancel"), cancel, { style: "small", key: seek.id }),
    ),
    aside(adviceOn(seek)),
    !slow &&
      buttonRow(
        button(say("club-meanwhile-bot"), () => startGame({ opponent: "bot" }).catch(toastError), {
          style: "small",
        }),
        linkButton(say("club-meanwhile-puzzles"), siteAddress("/puzzles"), { style: "small" }),
      ),
  );
}

function show() {
  const isGuest = !account.get().id;
  find('[value="rated"]', HTMLInputElement, form).disabled = isGuest;
  field(form, "kind").value = isGuest ? "casual" : choices.get().kind;
  field(form, "start").value = choices.get().start;
  byId("rated-help").hidden = !isGuest;
  const [{ name }, { rating = null, playing = null } = {}] = [account.get(), knownMe()];
  byId("own-standing").hidden = isGuest;
  redraw(byId("own-standing"), !isGuest && withRating(profileLink(name), rating));
  byId("playing").hidden = !playing;
  find("#playing a", HTMLAnchorElement).href = siteAddress(`/g/${playing}`);
  const own = ownSeeks();
  byId("own-seeks").hidden = own.length === 0;
  redraw(byId("own-seeks"), ...own.map(ownSeek));
  for (const tile of form.querySelectorAll(".clock")) {
    const suits = (/** @type {SeekRow} */ one) => hasTerms(one, clockOf(tile.getAttribute("value") ?? ""));
    tile.toggleAttribute("data-sought", own.some(suits));
    const count = opponent ? 0 : (lobby?.seeks.filter((one) => !one.own && suits(one)).length ?? 0);
    tile.querySelector(".badge")?.remove();
    if (count > 0)
      tile.append(
        element("small", { class: "badge", "data-tone": "gold" }, say("club-waiting-count", { count })),
      );
  }
}

/** @param {Lobby} latest */
export function noteLobby(latest) {
  lobby = latest;
  show();
}

function clearProblems() {
  tileProblem.textContent = ownClockProblem.textContent = "";
  for (const input of form.querySelectorAll('[type="number"]')) setAria(input, "invalid", false);
}

form.addEventListener("input", clearProblems);
form.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (sending) return;
  sending = true;
  clearProblems();
  try {
    await seek(clockOf(event.submitter?.getAttribute("value") ?? ""));
  } catch (error) {
    // Above the pressed button, it would push another one under the finger.
    showProblem(event.submitter?.closest(".own-clock") ? ownClockProblem : tileProblem, messageOf(error));
  }
  sending = false;
});
// Enter in a box would press the form's first clock, not the button beside it.
form.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !(event.target instanceof HTMLInputElement)) return;
  event.preventDefault();
  event.target.closest(".own-clock")?.querySelector("button")?.click();
});
form.addEventListener("change", ({ target }) => {
  if (target instanceof HTMLInputElement && target.type === "radio")
    choices.update((chosen) => ({ ...chosen, [target.name]: target.value }));
});

if (opponent) {
  byId("seek-title").textContent = say("club-challenging", { name: opponent });
  byId("seek-anybody").hidden = byId("challenge-help").hidden = false;
}
const link = element("a", { href: siteAddress("/account?next=club") }, say("club-sign-in-link"));
byId("rated-help").append(...sayParts("club-rated-needs-account", { link }));
choices.subscribe(show);
account.subscribe(show);
seeking.subscribe(({ id }) => id || sending || refreshMe().catch(() => {}));
onMe(show);
show();
