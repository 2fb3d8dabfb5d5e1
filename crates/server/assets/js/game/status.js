// Says how the game stands: beside the board, in the tab's title, and when the line to the server is down.
import { COLOR_NAMES } from "../board/squares.js";
import { byId, chip, find, icon } from "../ui/dom.js";
import { plays } from "./state.js";
import { nameOf, passWords, pastPassWords, resultWords } from "./words.js";

/** @import { Scene } from "./playback.js" */
/** @import { Session } from "./session.js" */

/** @param {import("./main.js").Game} game */
export function mountStatus({ session, playback, onChange }) {
  const card = byId("status");
  const trouble = byId("trouble");

  onChange(() => {
    const { state, you, pending, connection } = session;
    const { scene } = playback;
    const { headline, detail, color, notable } = describe(session, scene);
    find(".status-sign", HTMLElement, card).replaceChildren(color ? chip(color) : icon("equal"));
    find("h2", HTMLElement, card).textContent = headline;
    find(".status-detail", HTMLElement, card).textContent = detail;
    card.toggleAttribute("data-notable", Boolean(notable));

    const yourMove = state.status === "playing" && connection !== "gone" && !pending && you === state.to_move;
    const players = `${nameOf(state, "black")} – ${nameOf(state, "white")}`;
    const title = { waiting: `Room ${state.code}`, playing: players, over: resultWords(state, you).headline };
    document.title = `${yourMove ? "● Your move" : title[state.status]} · Outflank`;

    const unsaved = pending?.trouble && `Your move is not saved yet. ${pending.trouble}`;
    const message = connection === "gone" ? "" : unsaved || (connection === "lost" && "Reconnecting…") || "";
    if (trouble.textContent !== message) trouble.textContent = message;
    document.body.dataset.connection = connection;
  });
}

/**
 * @param {Session} session
 * @param {Scene} scene
 * @returns {{ headline: string, detail: string, color: import("./state.js").Color | null, notable?: boolean }}
 */
function describe({ state, you, connection, seating }, { turns, ply, mover, browsing, unseen, current }) {
  if (connection === "gone")
    return {
      headline: "This game no longer exists",
      detail: "The server has no game with this code now.",
      color: null,
    };
  const last = turns[ply - 1];
  if (state.status === "over" && (current || browsing))
    return { ...resultWords(state, you), color: state.winner };
  if (browsing) {
    const headline = last ? `Move ${ply} of ${turns.length}` : "The start";
    const latest = unseen > 0 && turns.at(-1);
    if (latest) {
      const detail = `New move: ${nameOf(state, latest.color)} played ${latest.square}.${state.to_move === you ? " It is your turn." : ""}`;
      return { headline, detail, color: mover, notable: true };
    }
    return { headline, detail: "You are looking at an earlier position.", color: mover };
  }
  if (!mover) return { headline: "Waiting for a friend", detail: "", color: null };

  const thinking = state.players[mover].bot && `${nameOf(state, mover)} is thinking…`;
  const headline = mover === you ? "Your move" : thinking || `${nameOf(state, mover)} to move`;
  if (last?.pass) return { headline, detail: `${passWords(last.color, you)}.`, color: mover, notable: true };

  let detail = "";
  if (last && turns[ply - 2]?.pass) detail = pastPassWords(last.color, you);
  else if (seating) detail = "Taking your seat…";
  else if (!you) detail = "You are watching. Both seats are taken.";
  else if (you !== "both" && ply < state.preset_moves + 2) detail = `You play ${COLOR_NAMES[you]}.`;
  else if (last) detail = `${last.color === you ? "You" : nameOf(state, last.color)} played ${last.square}.`;
  else if (plays(you, mover)) detail = "Take turns at this screen.";
  if (state.clock && state.can_abort) detail += " The clocks start after two moves.";
  return { headline, detail, color: mover };
}
