// The Hint and Coach buttons of a game against the bot. What they do is loaded when it is first needed.
import { game, table } from "../game/main.js";
import { toast } from "../ui/announce.js";
import { element, find, icon } from "../ui/dom.js";
import { Stored } from "../ui/storage.js";

const preferences = new Stored("coach", { version: 1, initial: { warns: false } });

const hint = element("button", { class: "button quiet" }, icon("bulb"), "Hint");
const coach = element(
  "button",
  { class: "button quiet", title: "Warn me after a blunder" },
  icon("warning"),
  "Coach",
);
find(".game-actions", HTMLElement).prepend(hint, coach);

/** @type {import("./adviser.js").Adviser | undefined} */
let loaded;
/** @param {(adviser: import("./adviser.js").Adviser) => unknown} use */
const withAdviser = (use) =>
  import("./adviser.js").then(
    ({ Adviser }) => {
      loaded ??= new Adviser(game, table);
      use(loaded);
    },
    () => toast("The coach could not be loaded. Reload the page to try again."),
  );

function draw() {
  const { state, you } = game.session;
  const { warns } = preferences.get();
  hint.hidden = !you || state.status !== "playing";
  coach.hidden = hint.hidden;
  hint.ariaDisabled = `${!game.playback.scene.current || state.to_move !== you}`;
  coach.ariaPressed = `${warns}`;
  if (loaded || (warns && !coach.hidden)) withAdviser((adviser) => adviser.follow(warns));
}

hint.addEventListener(
  "click",
  () => hint.ariaDisabled === "false" && withAdviser((adviser) => adviser.hint()),
);
coach.addEventListener("click", () => {
  const warns = !preferences.get().warns;
  preferences.set({ warns });
  toast(warns ? "The coach will warn you after a blunder, and offer to take it back." : "The coach is off.");
});
preferences.subscribe(draw);
game.onChange(draw);
