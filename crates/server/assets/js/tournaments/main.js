// A tournament's page. Each part redraws itself from the live state and from the tokens that this browser holds.
import { timeControlWords } from "../game/words.js";
import { announce, toastError } from "../ui/announce.js";
import { ApiError } from "../ui/api.js";
import { copy } from "../ui/clipboard.js";
import { momentWords } from "../ui/dates.js";
import { byId, element, find } from "../ui/dom.js";
import { redraw } from "../ui/redraw.js";
import { warnOfLoopback } from "../ui/site-address.js";
import { say } from "../ui/words.js";
import { mountDesk } from "./desk.js";
import { mountEntrants } from "./entrants.js";
import { ownPlayer } from "./facts.js";
import { mountFiles } from "./files.js";
import { fillInvitations, link } from "./invitation.js";
import { checkKeys, identify, keep, keyring, keysOf } from "./keys.js";
import { mountOwnPart } from "./own-part.js";
import { code, isOrganiser, live } from "./page.js";
import { mountCountdown, phaseWords } from "./progress.js";
import { mountResults } from "./results.js";
import { site } from "./served.js";
import { mountSettings } from "./settings.js";
import { heed } from "./summons.js";
import { mountViews } from "./views.js";

function terms() {
  const { settings, round_robin, planned_rounds, openings } = live.state;
  const { venue, clock, start, rated } = settings;
  const isUndrawn = settings.system === "round_robin" && !round_robin;
  return [
    say("event-venue", { venue }),
    say("event-system", { system: round_robin ? "round_robin" : settings.system }),
    !isUndrawn && say("event-rounds", { count: planned_rounds }),
    timeControlWords(clock),
    start !== "standard" && say("event-start-term", { start, count: openings }),
    rated && say("event-rated"),
  ];
}

function draw() {
  const { state } = live;
  const [keys, phase] = [keysOf(code), phaseWords(state)];
  const heading = find("h1", HTMLElement);
  if (heading.textContent !== state.name)
    document.title = document.title.replace(heading.textContent ?? "", () => state.name);
  heading.textContent = state.name;
  redraw(byId("terms"), ...terms().map((term) => term !== false && element("li", {}, term)));
  if (byId("phase").textContent?.trim() && byId("phase").textContent !== phase) announce(phase);
  byId("phase").textContent = phase;
  find(".event", HTMLElement).dataset.venue = state.settings.venue;
  byId("unreachable").hidden = live.connected;
  byId("invitation").hidden = !isOrganiser() || state.rounds.length > 0;
  byId("copy-organiser").hidden = !keys.organiser;
  byId("copy-player").hidden = !keys.player?.token || !ownPlayer(state);
}

/** Takes the token of a private link, and checks that those kept here still hold. */
async function findOwnPart() {
  const linked = /^#key=([\w-]+)/.exec(location.hash)?.[1];
  const { name } = keysOf(code);
  try {
    await checkKeys(code);
    await identify(live.state, linked ?? (keysOf(code).player?.token || undefined));
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    if (linked) toastError(error);
    if (error.status !== 403) return;
  }
  if (name && name !== live.state.name) keep(code, { name: live.state.name });
  // The address is passed on and shown on projectors, so it holds a token only where nothing else can.
  if (linked && !keyring.unsaved)
    history.replaceState(history.state, "", location.pathname + location.search);
}

fillInvitations();
warnOfLoopback(site);
for (const button of document.querySelectorAll("[data-copies-link]"))
  button.addEventListener("click", () => copy(link, "Link"));
byId("copy-organiser").addEventListener("click", () => copy(`${link}#key=${keysOf(code).organiser}`, "Seat"));
byId("copy-player").addEventListener("click", () =>
  copy(`${link}#key=${keysOf(code).player?.token}`, "Seat"),
);

live.onChange(draw);
mountCountdown(live, byId("countdown"));
for (const mount of [
  mountViews,
  mountOwnPart,
  mountDesk,
  mountEntrants,
  mountResults,
  mountSettings,
  mountFiles,
])
  mount();
keyring.subscribe(() => live.notify());
addEventListener("beforeprint", () => {
  byId("printed").textContent = `${link} · ${momentWords()}`;
});
addEventListener("hashchange", findOwnPart);
await findOwnPart();
heed(live);
