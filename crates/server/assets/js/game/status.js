// Says how the game stands: beside the board, in the tab's title, and when the line to the server is down.

import { byId, chip, find, icon } from "../ui/dom.js";
import { settings } from "../ui/settings.js";
import { say, sentences } from "../ui/words.js";
import { records } from "./records.js";
import { plays } from "./state.js";
import { nameOf, passOf, playerOf, resultWords } from "./words.js";

/** @import { Scene } from "./playback.js" */
/** @import { Session } from "./session.js" */

/** @param {import("./page.js").Game} game */
export function mountStatus({ session, playback, onChange }) {
  const card = byId("status");
  const trouble = byId("trouble");
  byId("rated").hidden = !session.state.rated;

  onChange(() => {
    const { state, you, pending, connection } = session;
    const { scene } = playback;
    const { headline, detail, color, notable } = describe(session, scene);
    find(".status-sign", HTMLElement, card).replaceChildren(color ? chip(color) : icon("equal"));
    find("h2", HTMLElement, card).textContent = headline;
    find(".status-detail", HTMLElement, card).textContent = detail;
    card.toggleAttribute("data-notable", Boolean(notable));

    const yourMove = state.status === "playing" && connection !== "gone" && !pending && you === state.to_move;
    const players = say("game-players", { black: nameOf(state, "black"), white: nameOf(state, "white") });
    const title = {
      waiting: say("game-room", { code: state.code }),
      playing: players,
      over: resultWords(state, you).headline,
    };
    document.title = say("game-title", {
      title: yourMove ? say("game-title-your-move") : title[state.status],
    });

    const unsaved = pending?.trouble && sentences(say("game-unsaved"), pending.trouble);
    const message =
      connection === "gone" ? "" : unsaved || (connection === "lost" && say("game-reconnecting")) || "";
    if (trouble.textContent !== message) trouble.textContent = message;
    document.body.dataset.connection = connection;
  });
}

/**
 * @param {Session} session
 * @param {Scene} scene
 * @returns {{ headline: string, detail: string, color: import("#wire").Color | null, notable?: boolean }}
 */
function describe(
  { state, you, connection, seating, pending },
  { turns, ply, mover, browsing, unseen, current },
) {
  if (connection === "gone")
    return {
      headline: say("game-gone"),
      detail: say("game-gone-detail"),
      color: null,
    };
  const last = turns[ply - 1];
  if (state.status === "over" && (current || browsing))
    return { ...resultWords(state, you), color: state.winner };
  if (browsing) {
    const headline = say("game-position", { number: ply, total: turns.length });
    const latest = unseen > 0 && turns.at(-1);
    if (!latest) return { headline, detail: say("game-browsing"), color: mover };
    const news = say("game-new-move", { ...playerOf(state, latest.color), square: latest.square });
    const detail = sentences(news, plays(you, state.to_move) && say("game-your-turn"));
    return { headline, detail, color: mover, notable: true };
  }
  if (pending?.trouble) return { headline: say("game-saving"), detail: "", color: pending.turn.color };
  if (!mover) return { headline: say("game-waiting"), detail: "", color: null };

  const player = playerOf(state, mover, you);
  const headline = state.players[mover].bot ? say("game-thinking", player) : say("game-to-move", player);
  if (last?.pass)
    return { headline, detail: say("game-pass", passOf(last.color, you)), color: mover, notable: true };

  let detail = "";
  if (last && turns[ply - 2]?.pass) detail = say("game-passed", passOf(last.color, you));
  else if (seating) detail = say("game-seating");
  else if (!you) detail = say("game-watching");
  else if (you !== "both" && ply < state.preset_moves + 2) detail = say("game-you-play", { side: you });
  else if (last) detail = say("game-played", { ...playerOf(state, last.color, you), square: last.square });
  else if (plays(you, mover)) detail = say("game-take-turns");
  const isFirstEver = plays(you, mover) && ply < state.preset_moves + 2 && records.get().length <= 1;
  return {
    headline,
    detail: sentences(
      detail,
      isFirstEver && settings.get().legalMarks && say("game-how-to-move"),
      state.clock && !state.clock.running && !state.clock.days && say("game-clocks-start"),
    ),
    color: mover,
  };
}
