// The game page. A `Session` follows the server, a `Playback` picks the moment to show, and each part of the
// page is a module that redraws itself from the two.
import { mountCoach } from "./coach.js";
import { mountCommentary } from "./commentary.js";
import { mountControls } from "./controls.js";
import { mountNameQuestion } from "./naming.js";
import { Playback } from "./playback.js";
import { mountScoreboard } from "./scoreboard.js";
import { mountSharing } from "./sharing.js";
import { mountStatus } from "./status.js";
import { mountTable } from "./table.js";
import { mountWaitingRoom } from "./waiting-room.js";

/** @import { Session } from "./session.js" */

const TICK_MS = 100;

/** @typedef {ReturnType<typeof follow>} Game */

/** @param {Session} session */
function follow(session) {
  const playback = new Playback(session);
  const game = {
    session,
    playback,

    /** Calls `draw` now and after every change. @param {() => void} draw */
    onChange(draw) {
      playback.addEventListener("change", draw);
      draw();
    },

    /** The same, and also as time passes in a game with clocks. @param {() => void} draw */
    onTick(draw) {
      game.onChange(draw);
      if (!session.state.clock) return;
      setInterval(() => session.state.status === "playing" && draw(), TICK_MS);
      document.addEventListener("visibilitychange", draw);
    },
  };

  return game;
}

/** @param {Session} session */
export function mountGame(session) {
  const game = follow(session);
  const table = mountTable(game);
  mountScoreboard(game);
  mountStatus(game);
  mountCommentary(game);
  mountControls(game, table.board);
  mountSharing(game);
  mountNameQuestion(game);
  mountWaitingRoom(game, table.board);
  if (session.state.opponent === "bot") mountCoach(game, table);
  if (session.state.tournament)
    import("../tournaments/at-the-board.js").then(
      ({ mount }) => mount(game),
      () => {},
    );
}
