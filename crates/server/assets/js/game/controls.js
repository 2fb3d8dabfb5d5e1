// The player's buttons: undo, draw, resign and abort, and those of the prompt under the status.

import { COLORS } from "../board/squares.js";
import { announce, toast } from "../ui/announce.js";
import { byId, element, find } from "../ui/dom.js";
import { promptFor } from "./prompts.js";
import { sound } from "./sounds.js";
import { openGame } from "./start.js";
import { plays } from "./state.js";

/** @import { Choice, Prompt } from "./prompts.js" */

/**
 * @param {import("./main.js").Game} game
 * @param {import("../board/board.js").ReversiBoard} board Gets the keyboard's focus when a prompt that had it goes.
 */
export function mountControls({ session, playback, onChange, onTick }, board) {
  const button = (/** @type {string} */ id) => find(`#${id}`, HTMLButtonElement);
  const [undo, draw, resign, abort] = [button("undo"), button("draw"), button("resign"), button("abort")];
  const area = byId("prompt");
  /** @type {Prompt | null} */
  let question = null;
  let shown = "";
  let before = session.state;

  /** @param {string} text @param {string} label @param {() => unknown} act */
  function confirmFirst(text, label, act) {
    const answer = (/** @type {boolean} */ yes) => async () => {
      if (yes) await act();
      question = null;
      showPrompt();
    };
    question = {
      text,
      choices: [
        { label: "Keep playing", run: answer(false) },
        { label, style: "danger", run: answer(true) },
      ],
    };
    showPrompt();
    area.querySelector("button")?.focus();
  }

  /** @returns {Prompt | null} */
  function currentPrompt() {
    const { browsing, current } = playback.scene;
    if (session.state.status === "over") return current || browsing ? promptFor(session) : null;
    if (question) return question;
    const prompt = promptFor(session);
    if (prompt?.urgent || !browsing) return prompt;
    return { choices: [{ label: "Back to the game", run: () => playback.browse(null) }] };
  }

  function showPrompt() {
    const prompt = currentPrompt();
    const key = JSON.stringify([prompt?.text, prompt?.choices]);
    if (key !== shown) {
      shown = key;
      const byKeyboard = area.querySelector(":focus-visible");
      area.hidden = !prompt;
      area.replaceChildren();
      if (prompt?.text) {
        area.append(element("p", {}, `${prompt.text} `, prompt.countdown && element("b", { role: "timer" })));
        announce(`${prompt.text} ${prompt.countdown ?? ""}`);
      }
      if (prompt?.choices.length)
        area.append(element("div", { class: "button-row" }, ...prompt.choices.map(control)));
      if (prompt?.urgent) sound("notice");
      if (byKeyboard) board.focusSquare();
    }
    const timer = area.querySelector("[role=timer]");
    if (timer) timer.textContent = prompt?.countdown ?? "";
  }

  onPress(undo, () => session.send("takeback", "offer"));
  onPress(abort, () => session.send("abort"));
  onPress(resign, () => confirmFirst("Resign this game?", "Yes, resign", () => session.send("resign")));
  onPress(draw, () => {
    const offer = () => session.send("draw", "offer");
    return session.you === "both" ? confirmFirst("End this game as a draw?", "Yes, draw", offer) : offer();
  });

  onChange(() => {
    const { state, you, pending } = session;
    const playing = Boolean(you) && state.status === "playing";
    const canUndo = COLORS.some((color) => plays(you, color) && state.can_take_back[color]);
    undo.hidden = !playing && !canUndo;
    undo.ariaDisabled = `${!canUndo || Boolean(pending || state.offers.takeback)}`;
    draw.hidden = !playing || state.opponent === "bot";
    draw.ariaDisabled = `${state.can_abort || state.offers.draw === you}`;
    abort.hidden = !playing || !state.can_abort;
    resign.hidden = !playing || state.can_abort;

    if (state.status === "over") question = null;
    if (you && state.rematch && !before.rematch) openGame(state.rematch);
    else if (you && wasDeclined(before, state, you) && !area.querySelector("[aria-busy]"))
      toast("Your offer was declined.");
    before = state;
  });
  onTick(showPrompt);
}

/**
 * Whether an offer of ours has gone while nothing else happened.
 * @param {import("./state.js").GameState} before
 * @param {import("./state.js").GameState} after
 * @param {import("./state.js").Side} you
 */
function wasDeclined(before, after, you) {
  const ours = (/** @type {typeof before} */ { offers }) =>
    Object.values(offers).filter((by) => by === you).length;
  return ours(after) < ours(before) && after.moves === before.moves && after.status === before.status;
}

/** @param {Choice} choice */
function control({ label, style, run, href }) {
  const attributes = { class: `button ${style ?? ""}` };
  if (href) return element("a", { ...attributes, href }, label);
  const button = element("button", attributes, label);
  if (run) onPress(button, run);
  return button;
}

/**
 * Runs `action` on a press, but not again until it has finished.
 * @param {HTMLButtonElement} button
 * @param {() => unknown} action
 */
function onPress(button, action) {
  button.addEventListener("click", async () => {
    if (button.ariaDisabled === "true" || button.ariaBusy) return;
    button.ariaBusy = "true";
    try {
      await action();
    } finally {
      button.ariaBusy = null;
    }
  });
}
