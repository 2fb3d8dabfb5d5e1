// What the game asks of the player just now: an offer to answer, a win to claim, or what to do after the end.
import { opposite } from "../board/squares.js";
import { toast } from "../ui/announce.js";
import { messageOf } from "../ui/api.js";
import { suggestion } from "./ladder.js";
import { recordOf } from "./records.js";
import { gameAddress, preferences, startGame } from "./start.js";
import { calledOff } from "./state.js";
import { nameOf, timeWords } from "./words.js";

/** @import { Session } from "./session.js" */

/**
 * @typedef {object} Choice A button, or with `href` a link.
 * @property {string} label
 * @property {"primary" | "danger"} [style]
 * @property {() => unknown} [run]
 * @property {string} [href]
 * @property {boolean} [escapes] Escape presses it.
 *
 * @typedef {object} Prompt
 * @property {string} [text]
 * @property {string} [countdown] Ends the text, and changes without being announced.
 * @property {boolean} [urgent] Deserves a sound.
 * @property {Choice[]} choices
 */

const ABORT_WARNING_MS = 60_000;
const OFFERS = /** @type {const} */ ([
  ["draw", "offers a draw", "You offered a draw."],
  ["takeback", "asks to take back a move", "You asked to take back your move."],
  ["rematch", "offers a rematch", "You offered a rematch."],
]);

/** All that is open at once, none hiding another. @param {Session} session @returns {Prompt[]} */
export function promptsFor(session) {
  const { state } = session;
  if (session.connection === "gone")
    return [{ choices: [{ label: "New game", style: "primary", href: "/" }] }];
  const offers = OFFERS.flatMap((offer) => offerPrompt(session, offer) ?? []);
  // A phone has room in sight for one, so what awaits an answer comes first.
  offers.sort((a, b) => Number(b.urgent ?? false) - Number(a.urgent ?? false));
  if (state.status !== "over")
    return [absencePrompt(session), ...offers, startPrompt(session)].filter((prompt) => prompt !== null);
  const prompt = offers[0] ?? afterGamePrompt(session);
  if (!calledOff(state) && state.turns.length > 0)
    prompt.choices.push({ label: "Review", href: `/g/${state.code}/review` });
  return [prompt];
}

/** @param {Session} session @param {(typeof OFFERS)[number]} offer @returns {Prompt | null} */
function offerPrompt(session, [kind, theirs, ours]) {
  const { state, you } = session;
  const by = state.offers[kind];
  if (!by || !you) return null;
  const decline = () => session.send(kind, "decline");
  if (by === you) return { text: ours, choices: [{ label: "Withdraw", run: decline }] };
  return {
    text: `${nameOf(state, by)} ${theirs}.`,
    urgent: true,
    choices: [
      { label: "Accept", style: "primary", run: () => session.send(kind, "accept") },
      { label: "Decline", run: decline },
    ],
  };
}

/** @param {Session} session @returns {Prompt | null} */
function absencePrompt(session) {
  const { state, you } = session;
  if (!you || you === "both") return null;
  const claimAt = state.players[opposite(you)].claim_at;
  if (!claimAt || state.to_move === you) return null;
  const left = `${nameOf(state, opposite(you))} has left the game.`;
  const wait = claimAt - session.now();
  if (wait > 0) return { text: `${left} You can claim the win in`, countdown: timeWords(wait), choices: [] };
  return {
    text: left,
    urgent: true,
    choices: [{ label: "Claim the win", style: "primary", run: () => session.send("claim") }],
  };
}

/** @param {Session} session @returns {Prompt | null} */
function startPrompt(session) {
  const { status, expires_at: deadline } = session.state;
  if (status !== "playing" || !deadline || deadline - session.now() > ABORT_WARNING_MS) return null;
  const text = "Unless the first two moves are played, the game is aborted in";
  return { text, countdown: timeWords(deadline - session.now()), choices: [] };
}

/** @param {Session} session @returns {Prompt} */
function afterGamePrompt(session) {
  const { state, you } = session;
  const style = "primary";
  if (state.rematch)
    return {
      choices: [
        {
          label: you ? "Go to the rematch" : "Watch the rematch",
          style,
          href: gameAddress(state.rematch, session.seat),
        },
      ],
    };
  if (!you || (state.opponent === "friend" && calledOff(state)))
    return { choices: [{ label: "New game", style, href: "/" }] };
  if (state.opponent === "friend")
    return { choices: [{ label: "Play again", style, run: () => session.send("rematch", "offer") }] };

  const next = suggestion(state.level);
  if (!next) return { choices: [{ label: "Play again", style, run: () => playAgain(session) }] };
  const changeLevel = () => {
    preferences.update((chosen) => ({ ...chosen, level: `${next.level}` }));
    return playAgain(session, next.level);
  };
  return {
    text: next.reason,
    choices: [
      { label: `Try level ${next.level}`, style, run: changeLevel },
      { label: "Play again", run: () => playAgain(session) },
    ],
  };
}

/** A new game on the same terms. @param {Session} session */
function playAgain({ state, you }, level = state.level ?? undefined) {
  const color = you && you !== "both" ? you : undefined;
  const clock = state.clock ? { initial: state.clock.initial, increment: state.clock.increment } : undefined;
  const request = recordOf(state.code)?.request ?? { opponent: state.opponent, color, clock };
  return startGame({ ...request, level }).catch((error) => toast(messageOf(error)));
}
