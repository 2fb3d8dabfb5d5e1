// What lessons, puzzles and retries share: taps after a wrong move, and the daily puzzle's streak.
import { expect, PHONE, square, test } from "./support/fixtures.js";
import { button, legalMoves } from "./support/games.js";
import { doubleTap } from "./support/gestures.js";
import { endgameBlunder, shownPuzzle, solutionOf, solvePuzzle } from "./support/study.js";

/**
 * @import { Locator, Page } from "@playwright/test"
 * @typedef {{ board: Locator | Page, words: Locator, wrong: string, right: string }} Opened
 */

/** @type {Record<string, (page: Page) => Promise<Opened>>} */
const EXERCISES = {
  async lesson(page) {
    await page.goto("/learn/board");
    const board = page.locator("#position-3");
    return { board, words: board.getByRole("status"), wrong: "a8", right: "a7" };
  },
  async puzzle(page) {
    await page.goto("/puzzles");
    const { solution } = await shownPuzzle(page);
    const wrong = (await legalMoves(page)).find((name) => name !== solution) ?? "";
    return { board: page, words: page.locator("#exercise"), wrong, right: solution };
  },
  async retry(page) {
    const { position, blunder, best } = await endgameBlunder(page);
    await page.goto(`/review?${new URLSearchParams({ start: position, moves: blunder.square })}`);
    await page.getByRole("button", { name: /^Retry/ }).click();
    return { board: page, words: page.locator("#exercise"), wrong: blunder.square, right: best };
  },
};

for (const [name, open] of Object.entries(EXERCISES)) {
  test(`in a ${name}, a double tap keeps the refutation, and the next tap is the next try`, async ({
    page,
  }) => {
    const { board, words, wrong, right } = await open(page);
    await doubleTap(square(board, wrong), { between: () => expect(words).toContainText(/^\s*Not/) });
    await expect(words).toContainText(/^\s*Not/);
    await expect(square(board, wrong)).toHaveAccessibleName(/bad move/);
    await square(board, right).click();
    await expect(words).toContainText(/Right!|(is|was) right|Solved/);
  });

  test(`in a ${name}, Escape takes a wrong move back, and a double tap on Try again gives nothing away`, async ({
    page,
  }) => {
    const { board, words, wrong } = await open(page);
    const again = board.getByRole("button", { name: "Try again" });
    await square(board, wrong).click();
    await expect(again).toBeVisible();
    await page.keyboard.press("Escape");
    await expect(square(board, wrong)).toHaveAttribute("data-legal");
    await square(board, wrong).click();
    await doubleTap(again);
    await expect(square(board, wrong)).toHaveAttribute("data-legal");
    await expect(words).not.toContainText(/Hint|answer is|Checking/);
  });
}

/** Opens the daily puzzle at a local time. @param {Page} page @param {string} time */
async function openDaily(page, time) {
  await page.clock.setFixedTime(time);
  await page.goto("/puzzles?daily");
  await expect(page.locator("#exercise h2")).toContainText("to play");
  const { id } = await (await page.request.get(`/api/puzzles/daily?date=${time.slice(0, 10)}`)).json();
  return { id, solution: await solutionOf(page, id) };
}

test("a daily puzzle solved after midnight counts for its own day", async ({ page }) => {
  await solvePuzzle(page, (await openDaily(page, "2031-02-27T12:00:00")).id);
  const { id } = await openDaily(page, "2031-02-28T23:58:00");
  await page.clock.setFixedTime("2031-03-01T00:02:00");
  await solvePuzzle(page, id);
  await expect(page.locator("#streak")).toHaveText("2");
  await expect(page.locator("#daily-done")).toBeHidden();
  await solvePuzzle(page, (await openDaily(page, "2031-03-01T00:03:00")).id);
  await expect(page.locator("#streak")).toHaveText("3");
});

test("a daily puzzle whose answer was shown does not count, wherever it was shown", async ({ page }) => {
  for (const [date, elsewhere] of Object.entries({ "2031-02-27": false, "2031-02-28": true })) {
    const { id, solution } = await openDaily(page, `${date}T12:00:00`);
    if (elsewhere) await page.goto(`/puzzles?id=${id}`);
    await button(page, "Show the answer").click();
    await expect(page.locator("#exercise h2")).toHaveText(`The answer is ${solution}`);
    await page.goto("/puzzles?daily");
    await solvePuzzle(page, id);
    await expect(page.locator("#streak")).toHaveText("0");
    await expect(page.locator("#daily-done")).toBeHidden();
  }
  await page.reload();
  await expect(page.locator("#exercise")).toContainText("no longer counts for your streak");
});

test("on a phone, the scores, the rating and the answer are in sight together", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await page.goto("/puzzles");
  await solvePuzzle(page);
  for (const part of ["reversi-board", "#rating", "#rating-change", "#exercise h2", "#exercise .primary"])
    await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
  for (const score of await page.locator(".tally b").all()) await expect(score).toBeInViewport({ ratio: 1 });
});
