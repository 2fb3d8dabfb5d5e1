// The box for a room's or a tournament's code, which also takes a pasted link.

import { keepSeat, recordOf, tabSeat } from "../game/records.js";
import { gameAddress, joinGame, leaveFor, tokenIn } from "../game/start.js";
import { tournamentFor } from "../tournaments/find.js";
import { ApiError, api, messageOf } from "../ui/api.js";
import { find, setAria } from "../ui/dom.js";
import { showProblem } from "../ui/forms.js";
import { typedCode } from "../ui/typed-code.js";
import { say } from "../ui/words.js";

const CODE_LENGTH = 6;

const form = find("form.join", HTMLFormElement);
const input = find("input", HTMLInputElement, form);
const problem = find(".field-error", HTMLElement, form);

/** Takes the room's free seat, unless a private link or this browser has one there already. @param {string} text */
async function enter(text) {
  const typed = /\/g\/([^/?#]+)/.exec(text)?.[1] ?? text.replace(/#.*/, "");
  if (!/[a-z\d]/i.test(typed)) throw new Error(say("site-join-no-code"));
  const token = tokenIn(text);
  /** @type {import("#wire").State} */
  const { code, status } = await api(`/api/games/${encodeURIComponent(typed.trim())}`, { token });
  if (token) return `/g/${code}#seat=${token}`;
  if (status === "waiting" && !tabSeat(code)) {
    const hostSeat = recordOf(code)?.seats[0];
    if (hostSeat) keepSeat(code, hostSeat);
    else await joinGame(code);
  }
  return gameAddress(code);
}

/** A code that no game has may be a tournament's. @param {string} text */
async function follow(text) {
  const linked = text.includes("/t/") && (await tournamentFor(text));
  if (linked) return linked;
  try {
    return await enter(text);
  } catch (error) {
    if (!(error instanceof ApiError && error.code === "unknown_game")) throw error;
    // The server's message gives the length of a code, which is no help if that was right.
    const looksRight = text.includes("/") || text.replace(/[\s-]/g, "").length === CODE_LENGTH;
    return (
      (await tournamentFor(text)) || Promise.reject(looksRight ? new Error(say("home-join-unknown")) : error)
    );
  }
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  leaveFor(() => follow(typedCode(input.value))).catch((error) => {
    setAria(input, "invalid", true);
    showProblem(problem, messageOf(error));
  });
});
input.addEventListener("input", () => {
  setAria(input, "invalid", false);
  problem.textContent = "";
});
