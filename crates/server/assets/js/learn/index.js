// The path of lessons: how far the reader is, and where to go on.
import { byId, find } from "../ui/dom.js";
import { followProgress, markLessons, progress } from "./progress.js";

const link = find("#continue", HTMLAnchorElement);
const forget = find("#forget", HTMLButtonElement);

forget.addEventListener("click", () => {
  if (confirm("Forget which positions you have solved?")) progress.set({ solved: [], lastLesson: "" });
});

followProgress(() => {
  const lessons = markLessons();
  const done = lessons.filter((lesson) => lesson.done).length;
  const last = lessons.findIndex((lesson) => lesson.slug === progress.get().lastLesson);
  const started = last >= 0 || lessons.some((lesson) => lesson.solved > 0);
  const next = [...lessons.slice(Math.max(last, 0)), ...lessons].find((lesson) => !lesson.done);

  for (const lesson of lessons) lesson.item.toggleAttribute("data-next", started && lesson === next);
  find("#progress", HTMLProgressElement).value = done;
  byId("progress-text").textContent = started
    ? `${done} of ${lessons.length} lessons done`
    : "New to the game?";
  forget.hidden = !started;

  const title = next?.item.querySelector("h3")?.textContent;
  link.href = next ? `/learn/${next.slug}` : "/puzzles";
  const invitation = next ? `Continue: ${title}` : "Go on to the puzzles";
  find("span", HTMLElement, link).textContent = started ? invitation : "Start with lesson 1";
});
