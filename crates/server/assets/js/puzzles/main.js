// The puzzle page: practice at the solver's level, the daily puzzle, counting, and the solver's own mistakes.

import { START } from "../board/squares.js";
import { addressOf, keepAddress } from "../study/address.js";
import { frameOf, positions } from "../study/api.js";
import { ExerciseCard } from "../study/exercise-card.js";
import {
  dismissMistake,
  mistakeQuestion,
  nextMistake,
  notePractice,
  openMistakes,
} from "../study/mistakes.js";
import { showView } from "../study/view.js";
import { api } from "../ui/api.js";
import { byId, element, find, setAttributes } from "../ui/dom.js";
import { aside, button, buttonRow, failure, linkButton, refill, waiting } from "../ui/parts.js";
import { siteAddress } from "../ui/site-address.js";
import { language, say, sayParts } from "../ui/words.js";
import { CountingTrainer } from "./counting.js";
import {
  dailyDone,
  isSpoiled,
  noteAttempt,
  noteDailySolved,
  noteRevealed,
  progress,
  today,
} from "./progress.js";
import { drawDaily, drawRecord, drawThemes } from "./record.js";
import { Sequence } from "./sequence.js";

/** @import { Collection, Frame, PuzzleTask } from "#wire" */

const area = byId("exercise");
const about = byId("about");
const exercise = new ExerciseCard(area);
const counting = new CountingTrainer(area, about, visit);

/** @type {Collection} */
let collection;
/** @type {string | null | undefined} The theme being practised: `null` for all, and missing outside practice. */
let theme;
/** Counts what has been asked for, so that a slow answer cannot replace a later one. */
let latest = 0;

const rating = () => progress.get().rating ?? collection.start_rating;

function drawProgress(ratingChange = 0) {
  drawRecord(collection, ratingChange);
  drawThemes(collection, theme);
}

/** @param {string} date Such as 2026-12-25. */
function dayOf(date) {
  const format = new Intl.DateTimeFormat(language, { day: "numeric", month: "long", timeZone: "UTC" });
  return element("time", { datetime: date }, format.format(Date.parse(date)));
}

/** @param {PuzzleTask} puzzle @param {string | null} daily Its date, if it is a daily puzzle. */
function startPuzzle(puzzle, daily) {
  const { id, theme: topic, difficulty, proof, length, retired } = puzzle;
  if (!daily) keepAddress(addressOf("/puzzles", { theme, id }));

  /** Knowing the theme is half the answer. @param {boolean} themed */
  function drawAbout(themed) {
    const title = retired ? say("puzzle-retired") : themed ? topic.title : "";
    const date = daily && dayOf(daily);
    const heading = date && title ? sayParts("practice-daily-title", { date, title }) : [date || title];
    about.replaceChildren(
      element("span", { class: "eyebrow" }, ...heading),
      element("span", { class: "badge" }, say("practice-difficulty", { difficulty })),
    );
  }
  drawAbout(theme === topic.id);

  const detail =
    daily && dailyDone(daily)
      ? say("practice-daily-solved")
      : daily && isSpoiled(id, daily)
        ? say("practice-daily-spoiled")
        : say("puzzle-rule", { proof, length });
  const sequence = new Sequence(puzzle, rating);
  exercise.start({
    ...sequence.firstTurn(detail),
    onFirstAnswer({ correct }) {
      const before = rating();
      noteAttempt({ id, theme: topic.id, solved: correct }, sequence.rating);
      drawProgress(rating() - before);
    },
    onEnd({ correct }) {
      drawAbout(true);
      if (!correct) noteRevealed(id);
      else if (daily) noteDailySolved(id, daily);
      drawDaily();
    },
    next: {
      label: daily ? say("practice-more") : say("practice-next"),
      run: () => visit(addressOf("/puzzles", { theme })),
    },
  });
}

/** @param {Frame} frame @param {string} played */
function startMistake(frame, played) {
  const dismiss = () => {
    dismissMistake(frame.position);
    load();
  };
  about.replaceChildren(
    element("span", { class: "eyebrow" }, say("practice-own-game")),
    button(say("practice-dismiss"), dismiss, { style: "small quiet" }),
  );
  exercise.start({
    ...mistakeQuestion(frame, played, true),
    onFirstAnswer({ correct }) {
      notePractice(frame.position, correct);
      drawProgress();
    },
    next: { label: say("practice-next-mistake"), run: load },
  });
}

/** @param {number} time */
function whenWords(time) {
  const words = new Intl.RelativeTimeFormat(language);
  const minutes = Math.ceil((time - Date.now()) / 60_000);
  if (minutes < 60) return words.format(minutes, "minute");
  const hours = Math.round(minutes / 60);
  return hours < 24 ? words.format(hours, "hour") : words.format(Math.round(hours / 24), "day");
}

function showNothingDue() {
  const [next] = openMistakes();
  const advice = next
    ? sayParts("practice-comes-back", {
        when: element("time", { datetime: new Date(next.due).toISOString() }, whenWords(next.due)),
      })
    : [say("practice-how-mistakes-come")];
  showView({ board: START });
  refill(
    area,
    element("h2", {}, next ? say("practice-nothing-due") : say("practice-no-mistakes")),
    aside(...advice),
    buttonRow(
      linkButton(say("learn-play-a-game"), siteAddress("/"), { style: "primary" }),
      linkButton(say("practice-solve-puzzles"), siteAddress("/puzzles")),
    ),
  );
}

/** Fetches what the address asks for. @param {URLSearchParams} query @returns {Promise<() => void>} Shows it. */
async function prepare(query) {
  if (query.has("counting")) return counting.prepare(query);
  if (query.has("mistakes")) {
    const mistake = await nextMistake();
    drawProgress();
    if (!mistake) return showNothingDue;
    const frame = frameOf(await positions(mistake.position));
    return () => startMistake(frame, mistake.square);
  }
  const [daily, id] = [query.has("daily") ? today() : null, query.get("id")];
  const seen = progress.get().attempts.map((attempt) => attempt.id);
  /** @type {PuzzleTask} */
  const puzzle = await (daily
    ? api(`/api/puzzles/daily?date=${daily}`)
    : id
      ? api(`/api/puzzles/${encodeURIComponent(id)}`)
      : api("/api/puzzles/next", { body: { theme, rating: rating(), seen } }));
  return () => startPuzzle(puzzle, daily);
}

async function load() {
  const turn = ++latest;
  const query = new URLSearchParams(location.search);
  const tab = ["counting", "mistakes", "daily"].find((name) => query.has(name)) ?? "practice";
  for (const link of document.querySelectorAll("[data-tab]"))
    setAttributes(link, { "aria-current": link.getAttribute("data-tab") === tab && "true" });
  exercise.stop();
  counting.stop();
  about.replaceChildren();
  refill(area, waiting(say("practice-finding")));
  try {
    collection ??= await api("/api/puzzles");
    // A lesson links to its theme by its own name.
    const asked = collection.themes.find(({ id, lesson }) =>
      [id, lesson.slug].includes(query.get("theme") ?? ""),
    );
    theme = tab === "practice" ? (asked?.id ?? null) : undefined;
    drawProgress();
    const show = await prepare(query);
    if (turn === latest) show();
  } catch (error) {
    const href = siteAddress(tab === "counting" ? "/puzzles?counting" : "/puzzles");
    const named = query.has("id") || Boolean(query.get("counting"));
    const other = named && linkButton(say("practice-another"), href);
    if (turn === latest) refill(area, failure(error, load, other));
  }
}

/** @param {string} address */
function visit(address) {
  history.pushState(null, "", address);
  area.tabIndex = -1;
  if (document.querySelector(".study-panel :focus-visible")) area.focus();
  scrollTo(0, 0);
  load();
}

// Links within this page change the puzzle without loading the page again.
find(".puzzles", HTMLElement).addEventListener("click", (event) => {
  const link = event.target instanceof Element && event.target.closest("a");
  if (!link || link.pathname !== location.pathname || event.ctrlKey || event.metaKey || event.shiftKey)
    return;
  event.preventDefault();
  visit(link.getAttribute("href") ?? "");
});
addEventListener("popstate", load);
load();
