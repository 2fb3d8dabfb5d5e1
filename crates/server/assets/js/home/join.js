// The box for a room code, which also takes a pasted link.
import { tabSeat } from "../game/records.js";
import { joinGame, openGame } from "../game/start.js";
import { api, messageOf } from "../ui/api.js";
import { find } from "../ui/dom.js";

const form = find("form.join", HTMLFormElement);
const input = find("input", HTMLInputElement, form);
const problem = find(".field-error", HTMLElement, form);

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const typed = /\/g\/([^/?#]+)/.exec(input.value)?.[1] ?? input.value;
  try {
    if (!/[a-z\d]/i.test(typed)) throw new Error("A room code is six letters and digits.");
    /** @type {import("../game/state.js").GameState} */
    const { code, status } = await api(`/api/games/${encodeURIComponent(typed.trim())}`);
    if (status === "waiting" && !tabSeat(code)) await joinGame(code);
    openGame(code);
  } catch (error) {
    problem.textContent = messageOf(error);
    input.ariaInvalid = "true";
  }
});

input.addEventListener("input", () => {
  problem.textContent = "";
  input.ariaInvalid = null;
});
