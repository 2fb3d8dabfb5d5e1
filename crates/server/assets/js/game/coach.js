// The Hint and Coach buttons of a game against the bot. What they do is loaded when it is first needed.
import { toast } from "../ui/announce.js";
import { byId, hasAria, setAria } from "../ui/dom.js";
import { Stored } from "../ui/storage.js";

/** @import { Adviser } from "./adviser.js" */

const preferences = new Stored("coach", { initial: { warns: false } });

/** @param {import("./main.js").Game} game @param {import("./table.js").Table} table */
export function mountCoach(game, table) {
  const [hint, coach] = [byId("hint"), byId("coach")];
  /** @type {Promise<Adviser> | undefined} */
  let loading;

  /** @param {(adviser: Adviser) => unknown} use */
  function withAdviser(use) {
    loading ??= import("./adviser.js").then((module) => new module.Adviser(game, table));
    loading.then(use, () => toast("The coach could not be loaded. Reload the page to try again."));
  }

  function draw() {
    const { state, you } = game.session;
    const { warns } = preferences.get();
    hint.hidden = !you || state.status !== "playing" || game.session.connection === "gone";
    coach.hidden = hint.hidden;
    setAria(hint, "disabled", !game.playback.scene.current || state.to_move !== you);
    setAria(coach, "pressed", warns);
    if (loading || (warns && !coach.hidden)) withAdviser((adviser) => adviser.follow(warns));
  }

  hint.addEventListener("click", () => {
    if (!hasAria(hint, "disabled")) withAdviser((adviser) => adviser.hint());
  });
  coach.addEventListener("click", () => {
    const warns = !preferences.get().warns;
    preferences.set({ warns });
    toast(
      warns ? "The coach will warn you after a blunder, and offer to take it back." : "The coach is off.",
    );
  });
  preferences.subscribe(draw);
  game.onChange(draw);
}
