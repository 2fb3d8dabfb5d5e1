// The player's buttons: undo, draw, resign and abort, and those of the prompt under the status.

import { COLORS } from "../board/squares.js";
import { announce, toast } from "../ui/announce.js";
import { byId, element, find, hasAria, setAria, setAttributes } from "../ui/dom.js";
import { say } from "../ui/words.js";
import { promptsFor } from "./prompts.js";
import { sound } from "./sounds.js";
import { gameAddress } from "./start.js";
import { plays } from "./state.js";
import { noteVisit, visit } from "./visit.js";

/** @import { Choice, Prompt } from "./prompts.js" */

/**
 * @param {import("./page.js").Game} game
 * @param {import("../board/board.js").ReversiBoard} board Gets the keyboard's focus when a prompt that had it goes.
 */
export function mountControls({ session, playback, onChange, onTick }, board) {
  const button = (/** @type {string} */ id) => find(`#${id}`, HTMLButtonElement);
  const [undo, draw, resign, abort] = [button("undo"), button("draw"), button("resign"), button("abort")];
  const back = button("back");
  const area = byId("prompt");
  /** @type {Prompt | null} */
  let question = null;
  /** @type {Map<string, HTMLElement>} The prompts on show, by their text and choices. */
  let shown = new Map();
  let before = session.state;

  /** @param {string} text @param {string} label @param {() => unknown} act */
  function confirmFirst(text, label, act) {
    const answer = (/** @type {boolean} */ yes) => async () => {
      if (yes) await act();
      question = null;
      showPrompts();
    };
    question = {
      text,
      choices: [
        { label: say("game-keep-playing"), run: answer(false), escapes: true },
        { label, style: "danger", run: answer(true) },
      ],
    };
    showPrompts();
    find("[data-escape]", HTMLElement, area).focus();
  }

  /** @returns {Prompt[]} */
  function currentPrompts() {
    const { browsing, current } = playback.scene;
    if (session.state.status === "over") return current || browsing ? promptsFor(session) : [];
    return [...(question ? [question] : []), ...promptsFor(session)];
  }

  function showPrompts() {
    const prompts = currentPrompts();
    const focused = area.querySelector(":focus-visible");
    const earlier = shown;
    shown = new Map();
    for (const prompt of prompts) {
      const key = JSON.stringify([prompt.text, prompt.choices]);
      const block = earlier.get(key) ?? present(prompt);
      shown.set(key, block);
      const timer = block.querySelector("[role=timer]");
      if (timer) timer.textContent = prompt.countdown?.time ?? "";
    }
    // A prompt that stays is not touched, so it keeps the focus.
    for (const [key, block] of earlier) if (!shown.has(key)) block.remove();
    for (const [index, block] of [...shown.values()].entries())
      if (area.children[index] !== block) area.insertBefore(block, area.children[index] ?? null);
    area.hidden = prompts.length === 0;
    setAttributes(byId("status"), { "data-asking": prompts.some(({ text }) => text) });
    if (focused && !focused.isConnected) board.focusSquare();
  }

  onPress(back, () => {
    if (back.matches(":focus-visible")) board.focusSquare();
    playback.browse(null);
  });
  onPress(undo, () => session.send("takeback", "offer"));
  onPress(abort, () => {
    const end = () => session.send("abort");
    return session.state.opponent === "bot"
      ? end()
      : confirmFirst(say("game-ask-abort"), say("game-yes-abort"), end);
  });
  onPress(resign, () =>
    confirmFirst(say("game-ask-resign"), say("game-yes-resign"), () => session.send("resign")),
  );
  onPress(draw, () => {
    const offer = () => session.send("draw", "offer");
    return session.you === "both" ? confirmFirst(say("game-ask-draw"), say("game-yes-draw"), offer) : offer();
  });

  onChange(() => {
    const { state, you, pending } = session;
    const seated = Boolean(you) && session.connection !== "gone";
    const playing = seated && state.status === "playing";
    const canUndo = seated && COLORS.some((color) => plays(you, color) && state.can_take_back[color]);
    undo.hidden = (!playing && !canUndo) || state.rated || Boolean(state.tournament);
    setAria(undo, "disabled", !canUndo || Boolean(pending || state.offers.takeback));
    draw.hidden = !playing || state.opponent === "bot";
    setAria(draw, "disabled", state.can_abort || state.offers.draw === you);
    back.hidden = !playback.scene.browsing || state.status === "over";
    back.classList.toggle("primary", playback.scene.unseen > 0);
    abort.hidden = !playing || !state.can_abort;
    resign.hidden = !playing || state.can_abort;

    if (!playing || state.can_abort !== before.can_abort) question = null;
    // Back may bring this page from the browser's cache, as it was before the rematch.
    if (you && state.rematch && !before.rematch && !visit().wentToRematch) {
      noteVisit({ wentToRematch: true });
      location.assign(gameAddress(state.rematch, session.seat));
    } else if (you && wasDeclined(before, state, you) && !area.querySelector("[aria-busy=true]"))
      toast(say("game-declined"));
    before = state;
  });
  onTick(showPrompts);
}

/**
 * Whether an offer of ours has gone while nothing else happened.
 * @param {import("#wire").State} before
 * @param {import("#wire").State} after
 * @param {import("#wire").Role} you
 */
function wasDeclined(before, after, you) {
  const ours = (/** @type {typeof before} */ { offers }) =>
    Object.values(offers).filter((by) => by === you).length;
  const unchanged = after.moves === before.moves && after.status === before.status && !after.rematch;
  return unchanged && ours(after) < ours(before);
}

/** Builds a prompt, and draws attention to it. @param {Prompt} prompt */
function present({ text, countdown, urgent, choices }) {
  if (text) announce(countdown?.parts(countdown.time).join("") ?? text);
  if (urgent) sound("notice");
  return element(
    "div",
    { class: "prompt", role: text && "group", "aria-label": text },
    text && element("p", {}, ...(countdown?.parts(element("b", { role: "timer" })) ?? [text])),
    choices.length > 0 && element("div", { class: "button-row" }, ...choices.map(control)),
  );
}

/** @param {Choice} choice */
function control({ label, style, run, href, escapes }) {
  const attributes = { class: `button ${style ?? ""}`, "data-escape": escapes };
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
    if (hasAria(button, "disabled") || hasAria(button, "busy")) return;
    setAria(button, "busy", true);
    try {
      await action();
    } finally {
      setAria(button, "busy", false);
    }
  });
}
