// The organiser enters, renames and withdraws players.
import { parseLevel } from "../game/start.js";
import { announce } from "../ui/announce.js";
import { copy } from "../ui/clipboard.js";
import { byId, find } from "../ui/dom.js";
import { field, onSubmit } from "../ui/forms.js";
import { say } from "../ui/words.js";
import { playerOf, tableOf } from "./facts.js";
import { link } from "./invitation.js";
import { ask, change, live } from "./page.js";

const dialog = find("#entrant", HTMLDialogElement);
const form = find("form", HTMLFormElement, dialog);
const choice = (/** @type {string} */ value) => find(`button[value="${value}"]`, HTMLElement, form);
let edited = 0;

/** @param {number} id */
export function editEntrant(id) {
  const { state } = live;
  const player = playerOf(state, id);
  if (!player) return;
  edited = id;
  form.reset();
  field(form, "name").value = player.name;
  field(form, "club").value = player.club ?? "";
  field(form, "link").hidden = true;
  const paired = state.rounds.some((round) => round.bye === id || tableOf(round, id));
  choice("withdraw").textContent = say("event-withdraw", { paired });
  choice("withdraw").hidden = paired && player.attendance === "withdrawn";
  choice("back").hidden = !["away", "withdrawn"].includes(player.attendance);
  choice("link").hidden = player.bot || state.settings.venue !== "online";
  dialog.showModal();
}

async function makeLink() {
  /** @type {import("#wire").TournamentPlace} */
  const { token } = await ask(`players/${edited}/token`, {});
  // It stays in sight, since some browsers refuse to copy once they have waited for an answer.
  const shown = Object.assign(field(form, "link"), { hidden: false, value: `${link}#key=${token}` });
  shown.select();
  await copy(shown.value, "Seat");
}

export function mountEntrants() {
  onSubmit(form, async (choice) => {
    if (choice === "link") return makeLink();
    const details = { name: field(form, "name").value, club: field(form, "club").value };
    await change(`players/${edited}`, choice === "save" ? details : { playing: choice === "back" });
    dialog.close();
  });

  const roster = find("#roster", HTMLFormElement);
  onSubmit(roster, async () => {
    await change("roster", { names: field(roster, "names").value });
    roster.reset();
    announce(say("event-player-count", { count: live.state.players.length }));
  });

  const bots = find("#bots", HTMLFormElement);
  onSubmit(bots, () => change("players", { bot: parseLevel(field(bots, "level").value) }));
  live.onChange(() => {
    const { venue } = live.state.settings;
    bots.hidden = venue !== "online";
    byId("names-help").textContent = say("event-add-help", { venue });
  });
}
