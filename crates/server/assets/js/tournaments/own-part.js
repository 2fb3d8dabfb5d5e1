// What a player, or somebody who may become one, is told and asked.
import { opposite } from "../board/squares.js";
import { preferences } from "../game/start.js";
import { timeWords } from "../game/words.js";
import { toastError } from "../ui/announce.js";
import { api, newKey } from "../ui/api.js";
import { bdi, byId, element, find } from "../ui/dom.js";
import { field, onSubmit } from "../ui/forms.js";
import { buttonRow, linkButton, pressable } from "../ui/parts.js";
import { redraw } from "../ui/redraw.js";
import { say, sayParts } from "../ui/words.js";
import { note } from "./cells.js";
import { isLastRound, nameOf, ownPlayer, tableOf } from "./facts.js";
import { keep, keyring, keysOf } from "./keys.js";
import { code, isOrganiser, live } from "./page.js";
import { boardAddress } from "./summons.js";

/** @import { TournamentPlayer } from "#wire" */

const form = find("#joining", HTMLFormElement);
let token = newKey();
let organiserJoins = false;

/** @param {...(Node | string)} parts */
const line = (...parts) => element("p", {}, ...parts);
/** @param {string} label @param {string} style @param {() => unknown} run */
const control = (label, style, run, key = label) => pressable(run, { class: style, "data-key": key }, label);

/** @param {string} route @param {object} [body] */
async function takePlace(route, body) {
  /** @type {import("#wire").TournamentPlace} */
  const place = await api(`${live.path}/${route}`, { body: { ...body, token } });
  token = newKey();
  keep(code, { name: live.state.name, player: place });
  if (keyring.unsaved) history.replaceState(history.state, "", `#key=${place.token}`);
  await live.refresh().catch(() => {});
}

/** @param {boolean} playing */
function setPlaying(playing) {
  const { id, token } = keysOf(code).player ?? {};
  api(`${live.path}/players/${id}`, { body: { playing }, token }).then(
    (state) => live.take(state),
    toastError,
  );
}

function invitation() {
  const { players, open, finished, settings } = live.state;
  if (isOrganiser() && !organiserJoins) {
    const join = () => {
      organiserJoins = true;
      draw();
      field(form, "name").focus();
    };
    return [open && settings.venue === "online" && line(control(say("event-play-too"), "link-button", join))];
  }
  const expected = finished ? [] : players.filter(({ attendance }) => attendance === "expected");
  /** @param {TournamentPlayer} player */
  const pick = ({ id, name }) =>
    control(name, "button small", () => takePlace(`players/${id}/token`).catch(toastError), `${id}`);
  return [
    expected.length > 0 && line(say("event-pick-name")),
    expected.length > 0 && buttonRow(...expected.map(pick)),
    !open && !finished && expected.length === 0 && note(say("tournament-closed")),
    open && settings.rated && settings.venue === "online" && note(say("event-rated-help")),
  ];
}

/** @param {TournamentPlayer} player */
function situation({ id, name, attendance }) {
  const { state } = live;
  const [round, isOnline] = [state.rounds.at(-1), state.settings.venue === "online"];
  const table = tableOf(round, id);
  const place = state.standings.findIndex((line) => line.id === id) + 1;
  if (state.finished) return [line(say("event-your-place", { place, count: state.standings.length }))];
  const leave = control(
    say("event-leave"),
    "link-button",
    () => confirm(say("event-leave-question")) && setPlaying(false),
  );
  if (attendance === "away" && isLastRound(state)) return [line(say("event-missed-last"))];
  if (attendance === "away")
    return [
      element("p", { class: "notice", "data-tone": "gold", role: "alert" }, say("event-missed")),
      control(say("event-i-am-back"), "button primary", () => setPlaying(true)),
      line(leave),
    ];
  if (table && !table.result) {
    const side = table.black === id ? "black" : "white";
    const opponent = element("b", {}, bdi(nameOf(state, table[opposite(side)])));
    const href = table.game && boardAddress(code, table.game);
    return [
      line(...sayParts("event-your-table", { table: table.table, side, opponent })),
      href ? linkButton(say("event-to-board"), href, { style: "primary" }) : null,
    ];
  }
  if (attendance === "withdrawn") return [line(say("event-you-withdrew"))];
  return [
    line(...sayParts("event-you-are", { name: element("b", {}, bdi(name)) })),
    round?.bye === id && line(say("event-your-bye")),
    isOnline &&
      !isLastRound(state) &&
      note(say("event-wait", { time: timeWords(state.settings.no_show * 1000) })),
    line(leave),
  ];
}

function draw() {
  const player = ownPlayer(live.state);
  form.hidden = Boolean(player) || !live.state.open || (isOrganiser() && !organiserJoins);
  redraw(byId("own-part"), ...(player ? situation(player) : invitation()));
}

export function mountOwnPart() {
  field(form, "name").value = preferences.get().name;
  onSubmit(form, () => takePlace("players", { name: field(form, "name").value }));
  live.onChange(draw);
}
