import { expect, expectAccessible, PHONE, test } from "./support/fixtures.js";
import { button, legalMoves, play } from "./support/games.js";
import { expectBoard, shownPuzzle, solvePuzzle, turnsOf } from "./support/study.js";

/** @import { Page } from "@playwright/test" */
/** @import { AttemptResult, PuzzleTask } from "#wire" */

/** @param {Page} page @param {string} id @param {object} data @returns {Promise<AttemptResult>} */
const attempt = async (page, id, data) =>
  (await page.request.post(`/api/puzzles/${id}/attempts`, { data })).json();

/**
 * The first puzzle of a few moves in which `find` finds something.
 * @template Found
 * @param {Page} page
 * @param {PuzzleTask["proof"]} proof
 * @param {(id: string, turns: Awaited<ReturnType<typeof turnsOf>>) => Promise<Found | undefined>} find
 */
async function puzzleWith(page, proof, find) {
  for (const seen = /** @type {string[]} */ ([]); ; ) {
    /** @type {PuzzleTask} */
    const puzzle = await (
      await page.request.post("/api/puzzles/next", { data: { rating: 1200, seen } })
    ).json();
    seen.push(puzzle.id);
    if (puzzle.proof !== proof || puzzle.length < 2 || puzzle.length > 4) continue;
    const turns = await turnsOf(page, puzzle.id);
    const found = await find(puzzle.id, turns);
    if (found) return { puzzle, turns, found };
  }
}

/** A puzzle with a right or a wrong move at its second turn, other than its own. */
const withSecondMove = (/** @type {Page} */ page, /** @type {"exact" | "search"} */ proof, right = false) =>
  puzzleWith(page, proof, async (id, [, second]) => {
    for (const square of second?.frame.legal.filter((other) => other !== second.square) ?? []) {
      const result = await attempt(page, id, { moves: second?.moves, square });
      if (result.correct === right) return { ...result, square };
    }
    return undefined;
  });

for (const proof of /** @type {const} */ (["exact", "search"])) {
  test(`a puzzle of several moves (${proof}) is defended, refutes a slip and names its theme last`, async ({
    page,
  }) => {
    await page.setViewportSize(PHONE);
    const { puzzle, turns, found: slip } = await withSecondMove(page, proof);
    const [first, ...later] = turns;
    await page.goto(`/puzzles?id=${puzzle.id}`);
    await play(page, first?.square ?? "");
    await expect(page.locator("#exercise")).toContainText(`${first?.square} was right`);
    await expectBoard(page, later[0]?.frame.board ?? "");
    await expect(page.locator("#rating")).toHaveText("800");
    await expect(page.locator("#exercise h2")).toBeInViewport({ ratio: 1 });
    await expectAccessible(page);

    await play(page, slip.square);
    await expect(page.locator("#exercise h2")).toHaveText(`Not ${slip.square}`);
    await expect(page.locator("#rating-change")).toContainText("−");
    const moves = page.getByRole("group", { name: "How it goes on" }).locator("[data-color]");
    await moves.last().click();
    const { frames } = await (
      await page.request.post("/api/positions", {
        data: { start: slip.verdict?.position, moves: (await moves.allTextContents()).join("") },
      })
    ).json();
    await expectBoard(page, frames.at(-1).board);
    await expect(page.locator("#about")).not.toContainText(puzzle.theme.title);

    await button(page, "Try again").click();
    for (const { square, frame } of later) {
      await expectBoard(page, frame.board);
      await play(page, square);
    }
    await expect(page.locator("#exercise h2")).toHaveText(proof === "exact" ? /^Solved: \w+ wins/ : "Solved");
    await expect(page.locator("#about")).toContainText(puzzle.theme.title);
    await expect(page.locator("#solved")).toHaveText("0");
    await expectAccessible(page);
  });
}

test("another way to win is right too, and a move that is lost on the way can be made again", async ({
  page,
}) => {
  const { puzzle, turns, found: other } = await withSecondMove(page, "exact", true);
  await page.goto(`/puzzles?id=${puzzle.id}`);
  await play(page, turns[0]?.square ?? "");
  await expect(page.locator("#exercise")).toContainText("was right");
  await page.route("**/attempts", (route) => route.abort(), { times: 1 });
  await page.locator(`[data-square="${other.square}"][data-legal]`).click();
  await expect(page.locator(".toast")).toBeVisible();
  await expectBoard(page, turns[1]?.frame.board ?? "");
  await play(page, other.square);
  await expectBoard(page, other.frames.at(-1)?.board ?? "");
  await expect(page.locator("#exercise")).toContainText(/(was right|still wins).*Show the answer|Solved/);
  await expect(page.locator("#rating-change")).not.toContainText("−");
});

test("the rating follows first attempts only, and is kept with a version", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await page.goto("/puzzles");
  const first = await shownPuzzle(page);
  await expect(page.locator("#exercise h2")).toBeInViewport({ ratio: 1 });
  const rating = async () => Number(await page.locator("#rating").textContent());
  const atFirst = await rating();

  const wrong = (await legalMoves(page)).find((name) => name !== first.solution) ?? "";
  await play(page, wrong);
  await expect(page.locator("#exercise h2")).toHaveText(`Not ${wrong}`);
  await expect(page.locator('.mark[data-kind="good"]')).toHaveCount(0);
  await expect(page.getByRole("group", { name: "The solution" })).toHaveCount(0);
  await expectAccessible(page);
  const lowered = await rating();
  expect(lowered).toBeLessThan(atFirst);
  await button(page, "Try again").click();
  await solvePuzzle(page);
  expect(await rating()).toBe(lowered);

  await button(page, "Next puzzle").click();
  const second = await shownPuzzle(page);
  expect(second.id).not.toBe(first.id);
  await solvePuzzle(page);
  await expect.poll(rating).toBeGreaterThan(lowered);
  const raised = await rating();

  await page.reload();
  await button(page, "Show the answer").click();
  await expect(page.locator("#exercise h2")).toHaveText(`The answer is ${second.solution}`);
  expect(await page.evaluate(() => JSON.parse(localStorage["outflank.puzzles"]))).toMatchObject({
    version: 1,
    data: { rating: raised, attempts: [{ solved: false }, { solved: true }] },
  });
});

test("a theme holds from puzzle to puzzle, and an unknown puzzle offers another", async ({ page }) => {
  await page.goto("/puzzles?id=nothing");
  await expect(page.locator("#exercise")).toContainText("There is no such puzzle.");
  const { id, title } = (await (await page.request.get("/api/puzzles")).json()).themes[0];
  await page.locator("#themes").getByRole("link", { name: title }).click();
  await button(page, "Show the answer").click();
  await button(page, "Next puzzle").click();
  await expect(page).toHaveURL(new RegExp(`theme=${id}&id=`));
  await shownPuzzle(page);
  await expect(page.locator("#about")).toContainText(title);
});

test("daily puzzles on days in a row make a streak", async ({ page }) => {
  for (const [date, streak] of Object.entries({ "2031-02-28": "1", "2031-03-01": "2", "2031-03-03": "1" })) {
    await page.clock.setFixedTime(`${date}T12:00:00`);
    await page.goto("/puzzles?daily");
    const { id } = await (await page.request.get(`/api/puzzles/daily?date=${date}`)).json();
    await solvePuzzle(page, id);
    await expect(page.locator("#daily-done")).toBeVisible();
    await expect(page.locator("#streak")).toHaveText(streak);
  }
});
