// What the game asks of the player just now: an offer to answer, a win to claim, or what to do after the end.

import { opposite } from "../board/squares.js";
import { hasPages, isLocalGame } from "../local/device.js";
import { toastError, toastNotLoaded } from "../ui/announce.js";
import { siteAddress } from "../ui/site-address.js";
import { say, sayParts } from "../ui/words.js";
import { suggestion } from "./ladder.js";
import { recordOf } from "./records.js";
import { gameAddress, linkedReview, preferences, startGame } from "./start.js";
import { calledOff } from "./state.js";
import { playerOf, timeWords } from "./words.js";

/** @import { Session } from "./session.js" */

/**
 * @typedef {object} Choice A button, or with `href` a link.
 * @property {string} label
 * @property {"primary" | "danger"} [style]
 * @property {() => unknown} [run]
 * @property {string} [href]
 * @property {boolean} [escapes] Escape presses it.
 *
 * @typedef {(time: string | Node) => (string | Node)[]} Wording
 *
 * @typedef {object} Prompt
 * @property {string} [text]
 * @property {{ time: string, parts: Wording }} [countdown] The text around a time, which changes unannounced.
 * @property {boolean} [urgent] Deserves a sound.
 * @property {Choice[]} choices
 */

const ABORT_WARNING_MS = 60_000;
const OFFERS = /** @type {const} */ (["draw", "takeback", "rematch"]);

/** All that is open at once, none hiding another. @param {Session} session @returns {Prompt[]} */
export function promptsFor(session) {
  const { state } = session;
  if (session.connection === "gone")
    return [{ choices: [{ label: say("game-new"), style: "primary", href: siteAddress("/") }] }];
  const offers = OFFERS.flatMap((offer) => offerPrompt(session, offer) ?? []);
  // A phone has room in sight for one, so what awaits an answer comes first.
  offers.sort((a, b) => Number(b.urgent ?? false) - Number(a.urgent ?? false));
  if (state.status !== "over")
    return [offlinePrompt(session), absencePrompt(session), ...offers, startPrompt(session)].filter(
      (prompt) => prompt !== null,
    );
  const prompt = offers[0] ?? afterGamePrompt(session);
  if (!calledOff(state) && state.turns.length > 0)
    prompt.choices.push({ label: say("game-review"), href: reviewAddress(session) });
  return [prompt];
}

/** @param {Session} session */
const reviewAddress = ({ state: { code } }) => (isLocalGame(code) ? linkedReview(code) : `/g/${code}/review`);

/** @param {Session} session @returns {Prompt | null} */
function offlinePrompt({ state, you, connection, pending }) {
  if ((connection !== "lost" && !pending?.trouble) || state.opponent === "friend" || !you || !hasPages())
    return null;
  const run = () =>
    import("../local/handover.js")
      .then(({ goOnHere }) => goOnHere(state.code), toastNotLoaded)
      .catch(toastError);
  return {
    text: say("offline-go-on-question"),
    choices: [{ label: say("offline-go-on"), style: "primary", run }],
  };
}

/** @param {Session} session @param {(typeof OFFERS)[number]} kind @returns {Prompt | null} */
function offerPrompt(session, kind) {
  const { state, you } = session;
  const by = state.offers[kind];
  if (!by || !you) return null;
  const player = playerOf(state, by, you);
  const text = {
    draw: say("game-draw-offer", player),
    takeback: say("game-takeback-offer", player),
    rematch: say("game-rematch-offer", player),
  }[kind];
  const decline = () => session.send(kind, "decline");
  if (by === you) return { text, choices: [{ label: say("game-withdraw"), run: decline }] };
  return {
    text,
    urgent: true,
    choices: [
      { label: say("game-accept"), style: "primary", run: () => session.send(kind, "accept") },
      { label: say("game-decline"), run: decline },
    ],
  };
}

/** @param {Session} session @returns {Prompt | null} */
function absencePrompt(session) {
  const { state, you } = session;
  if (!you || you === "both") return null;
  const claimAt = state.players[opposite(you)].claim_at;
  if (!claimAt) return null;
  const absentee = playerOf(state, opposite(you));
  const wait = claimAt - session.now();
  if (wait > 0) return countdown(wait, (time) => sayParts("game-claim-soon", { ...absentee, time }));
  return {
    text: say("game-left", absentee),
    urgent: true,
    choices: [{ label: say("game-claim"), style: "primary", run: () => session.send("claim") }],
  };
}

/** @param {Session} session @returns {Prompt | null} */
function startPrompt(session) {
  const { status, expires_at: deadline } = session.state;
  if (status !== "playing" || !deadline || deadline - session.now() > ABORT_WARNING_MS) return null;
  const { tournament, to_move } = session.state;
  return countdown(deadline - session.now(), (time) =>
    tournament
      ? sayParts("event-forfeit-soon", { time, own: to_move === session.you })
      : sayParts("game-abort-soon", { time }),
  );
}

/** @param {number} ms @param {Wording} parts @returns {Prompt} */
const countdown = (ms, parts) => ({
  text: parts("…").join(""),
  countdown: { time: timeWords(ms), parts },
  choices: [],
});

/** @param {Session} session @returns {Prompt} */
function afterGamePrompt(session) {
  const { state, you } = session;
  const style = "primary";
  if (state.rematch)
    return {
      choices: [
        {
          label: you ? say("game-go-to-rematch") : say("game-watch-rematch"),
          style,
          href: gameAddress(state.rematch, session.seat),
        },
      ],
    };
  if (state.tournament) return { choices: [] };
  const club = { label: say("club-new-opponent"), href: siteAddress("/club") };
  if (you && state.public && calledOff(state)) return { choices: [{ ...club, style }] };
  if (!you || (state.opponent === "friend" && calledOff(state)))
    return { choices: [{ label: say("game-new"), style, href: siteAddress("/") }] };
  if (state.opponent === "friend") {
    const run = () => session.send("rematch", "offer");
    return { choices: [{ label: say("game-again"), style, run }, ...(state.public ? [club] : [])] };
  }

  const next = suggestion(state.level);
  if (!next) return { choices: [{ label: say("game-again"), style, run: () => playAgain(session) }] };
  const changeLevel = () => {
    preferences.update((chosen) => ({ ...chosen, level: `${next.level}` }));
    return playAgain(session, next.level);
  };
  return {
    text: next.reason,
    choices: [
      { label: say("bot-try-level", next), style, run: changeLevel },
      { label: say("game-again"), run: () => playAgain(session) },
    ],
  };
}

/** A new game on the same terms. @param {Session} session */
function playAgain({ state, you }, level = state.level ?? undefined) {
  const color = you && you !== "both" ? you : undefined;
  const clock = state.clock ? { initial: state.clock.initial, increment: state.clock.increment } : undefined;
  const request = recordOf(state.code)?.request ?? { opponent: state.opponent, color, clock };
  return startGame({ ...request, level }).catch(toastError);
}
