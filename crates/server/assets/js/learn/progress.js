// Which exercises the reader has solved. A lesson is done when all of its exercises are.
import { element, icon } from "../ui/dom.js";
import { Stored } from "../ui/storage.js";
import { say } from "../ui/words.js";

export const progress = new Stored("learn", {
  initial: { solved: /** @type {string[]} */ ([]), lastLesson: "" },
});

/** @param {string} id */
export function isSolved(id) {
  const { solved } = progress.get();
  return Array.isArray(solved) && solved.includes(id);
}

/** @param {string} id */
export function markSolved(id) {
  if (isSolved(id)) return;
  progress.update((saved) => ({ ...saved, solved: [saved.solved, id].flat() }));
}

/** Writes the progress into the page's list of lessons, and returns that list. */
export function markLessons() {
  return [...document.querySelectorAll("[data-lesson]")].map((item) => {
    const ids = (item.getAttribute("data-exercises") ?? "").split(" ");
    const solved = ids.filter(isSolved).length;
    const done = solved === ids.length;
    item.toggleAttribute("data-done", done);
    const state = done
      ? [icon("check"), element("span", {}, say("learn-done"))]
      : [solved ? say("learn-partly-done", { solved, total: ids.length }) : ""];
    item.querySelector(".lesson-state")?.replaceChildren(...state);
    return { item, slug: item.getAttribute("data-lesson"), solved, done };
  });
}

/** Calls `draw` now, and whenever the progress may have changed. @param {() => void} draw */
export function followProgress(draw) {
  progress.subscribe(draw);
  // A page that the Back button restores has missed the changes made meanwhile.
  addEventListener("pageshow", draw);
  draw();
}
