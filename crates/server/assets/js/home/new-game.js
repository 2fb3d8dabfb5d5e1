// The front page's form: the three ways to start, the ladder, the options, and a board that starts a game too.

import { ReversiBoard } from "../board/board.js";
import { whyIllegal } from "../board/squares.js";
import { suggestion } from "../game/ladder.js";
import { createGame, gameAddress, leaveFor, parseLevel, preferences } from "../game/start.js";
import { timeControlWords } from "../game/words.js";
import { toast } from "../ui/announce.js";
import { api, messageOf } from "../ui/api.js";
import { byId, find, setAria } from "../ui/dom.js";
import { showProblem } from "../ui/forms.js";
import { DAY_SECONDS } from "../ui/time.js";
import { say } from "../ui/words.js";
import { showLinked } from "./linked-position.js";

/** @import { Frame, NewGame, Paste } from "#wire" */

const form = find("#new-game", HTMLFormElement);
const options = find("#options", HTMLDetailsElement);
const problem = byId("start-error");
const clockProblem = byId("clock-error");
const advice = byId("level-advice");
const board = find("#first-move reversi-board", ReversiBoard);
/** @type {Frame} */
const firstView = JSON.parse(board.dataset.view ?? "");
const query = new URLSearchParams(location.search);
/** The position to play on from, if the address names one. */
const linked = [query.get("start"), query.get("moves")].filter(Boolean).join("\n");

/** @param {string} name */
const field = (name) => /** @type {HTMLInputElement | RadioNodeList} */ (form.elements.namedItem(name));

/** The first box of a custom clock that cannot be used, and why. */
function clockFault() {
  const input = form.querySelector(`[data-when="clock=${field("clock").value}"] :invalid`);
  if (!(input instanceof HTMLInputElement)) return undefined;
  const limits = { box: input.name, least: Number(input.min), most: Number(input.max) };
  const isSlow = input.name === "days";
  return { input, message: isSlow ? say("room-bad-slow-clock", limits) : say("home-clock-fault", limits) };
}

function chosenClock() {
  if (field("clock").value === "days")
    return { initial: Number(field("days").value) * DAY_SECONDS, increment: 0 };
  const custom = [field("minutes").value, field("increment").value];
  const [minutes, increment = 0] = (
    field("clock").value === "custom" ? custom : field("clock").value.split("+")
  ).map(Number);
  return field("clock").value ? { initial: Math.round((minutes ?? 0) * 60), increment } : undefined;
}

/** @returns {Promise<Pick<NewGame, "start" | "moves" | "balanced">>} */
async function chosenStart() {
  const kind = field("start").value;
  if (kind !== "position") return { balanced: kind === "balanced" };
  /** @type {Paste} */
  const { games, problems, total } = await api("/api/read", { body: field("position").value });
  if (problems[0]) throw new Error(say("study-unreadable", { cause: problems[0] }));
  if (total > 1) throw new Error(say("home-start-many-games", { count: total }));
  return { start: games[0]?.start, moves: games[0]?.moves };
}

/** @param {string} name */
const labelOf = (name) => form.querySelector(`[name="${name}"]:checked + span`)?.textContent ?? "";

function showChoices() {
  const level = find('[name="level"]:checked', HTMLInputElement, form);
  byId("level-name").textContent = level.dataset.name ?? "";
  byId("level-character").textContent = level.dataset.character ?? "";
  const next = suggestion(parseLevel(level.value));
  advice.hidden = !next;
  find("span", HTMLElement, advice).textContent = next?.reason ?? "";
  Object.assign(find("button", HTMLButtonElement, advice), {
    textContent: next && say("bot-try-level", next),
    value: next?.level,
  });

  const start = say("home-start-summary", { start: field("start").value });
  const fault = clockFault();
  const clock = fault ? say("home-clock-faulty") : timeControlWords(chosenClock());
  byId("options-summary").textContent = say("home-options-summary", {
    color: labelOf("color"),
    clock,
    start,
  });
  clockProblem.textContent = fault?.message ?? "";
  for (const input of form.querySelectorAll('[type="number"]'))
    setAria(input, "invalid", input === fault?.input);
  for (const part of form.querySelectorAll("[data-when]")) {
    const [name = "", value] = part.getAttribute("data-when")?.split("=") ?? [];
    part.toggleAttribute("hidden", field(name).value !== value);
  }
}

function saveChoices() {
  const chosen = preferences.get();
  const entered = Object.fromEntries(Object.keys(chosen).map((name) => [name, field(name).value]));
  // A position is for one game only.
  preferences.set({ ...chosen, ...entered, ...(entered.start === "position" && { start: chosen.start }) });
  problem.textContent = "";
  showChoices();
}

/** Goes to the game that `create` makes, or says why there is none. @param {() => Promise<string>} create */
function begin(create) {
  const fault = clockFault();
  if (fault) {
    options.open = true;
    fault.input.focus();
    return showProblem(clockProblem, fault.message);
  }
  leaveFor(async () => gameAddress(await create())).catch((error) => showProblem(problem, messageOf(error)));
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const opponent = /** @type {NewGame["opponent"]} */ (event.submitter?.getAttribute("value") ?? "bot");
  const color = /** @type {NewGame["color"]} */ (field("color").value);
  begin(async () => {
    const { start, moves, balanced } = await chosenStart();
    const level = parseLevel(field("level").value);
    return (await createGame({ opponent, color, level, clock: chosenClock(), start, moves, balanced })).code;
  });
});

// Enter in a text box would press the form's first button, though nobody has chosen an opponent yet.
form.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && event.target instanceof HTMLInputElement && event.target.name !== "level")
    event.preventDefault();
});
form.addEventListener("input", saveChoices);
find("button", HTMLButtonElement, advice).addEventListener("click", () => {
  field("level").value = find("button", HTMLButtonElement, advice).value;
  saveChoices();
});

board.show(firstView);
board.addEventListener("square", ({ detail }) => toast(whyIllegal(firstView.board, detail.square, "black")));
board.addEventListener("move", ({ detail: { square } }) =>
  begin(async () => {
    const level = parseLevel(field("level").value);
    const { code, token } = await createGame({
      opponent: "bot",
      color: "black",
      level,
      clock: chosenClock(),
    });
    // If this fails the game is there all the same, and the move can be played on its page.
    await api(`/api/games/${code}/moves`, { body: { number: 1, square }, token }).catch(() => {});
    return code;
  }),
);

// Also on coming Back, when the page may have been kept as it was left.
addEventListener("pageshow", showChoices);
for (const [name, value] of Object.entries(preferences.get())) {
  if (value) field(name).value = value;
}
if (linked) {
  field("start").value = "position";
  field("position").value = linked;
  showLinked(board, linked);
}
if (linked || location.hash === "#options") options.open = true;
showChoices();
