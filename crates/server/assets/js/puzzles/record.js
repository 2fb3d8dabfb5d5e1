// The solver's figures and the list of themes.
import { addressOf } from "../study/address.js";
import { dueMistakes } from "../study/mistakes.js";
import { signed } from "../study/words.js";
import { byId, element, icon } from "../ui/dom.js";
import { aside } from "../ui/parts.js";
import { say } from "../ui/words.js";
import { dailyDone, dailyStreak, progress } from "./progress.js";

/** @import { Collection } from "#wire" */

const RECENT_SHOWN = 10;

export function drawDaily() {
  byId("streak").textContent = `${dailyStreak()}`;
  byId("daily-done").hidden = !dailyDone();
}

/** @param {Collection} collection @param {number} change What the puzzle on show did to the rating. */
export function drawRecord(collection, change) {
  const { rating, attempts } = progress.get();
  byId("rating").textContent = `${rating ?? collection.start_rating}`;
  byId("rating-change").textContent = change ? signed(change) : "";
  byId("rating-change").dataset.tone = change > 0 ? "good" : "bad";
  byId("solved").textContent = `${attempts.filter(({ solved }) => solved).length}`;
  drawDaily();
  byId("due").textContent = `${dueMistakes().length || ""}`;

  const recent = attempts.slice(-RECENT_SHOWN).map(({ id, solved }) => {
    const label = say("practice-revisit", { solved });
    const attributes = {
      class: "outcome",
      href: addressOf("/puzzles", { id }),
      "data-tone": solved ? "good" : "bad",
    };
    return element(
      "a",
      { ...attributes, "aria-label": label, title: label },
      icon(solved ? "check" : "close"),
    );
  });
  const empty = aside(say("practice-no-record"));
  byId("recent").replaceChildren(...(recent.length ? recent : [empty]));
}

/** @param {Collection} collection @param {string | null | undefined} chosen `null` for all themes; else none is chosen. */
export function drawThemes({ count, themes }, chosen) {
  const solved = progress.get().attempts.filter((attempt) => attempt.solved);
  const links = [{ id: null, title: say("practice-all-themes"), count }, ...themes].map(
    ({ id, title, count: all }) => {
      // A solved puzzle may since have been retired, or given another theme.
      const done = Math.min(solved.filter(({ theme }) => !id || theme === id).length, all);
      return element(
        "a",
        { href: addressOf("/puzzles", { theme: id }), "aria-current": id === chosen && "true" },
        title,
        element("small", { title: say("practice-theme-solved", { done, all }) }, ` ${done}/${all}`),
      );
    },
  );
  byId("themes").replaceChildren(...links);
}
