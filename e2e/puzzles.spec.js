import { expect, expectAccessible, PHONE, squaresWith, test } from "./support/fixtures.js";
import { button, play } from "./support/games.js";
import { shownPuzzle, solutionOf } from "./support/study.js";

test("the rating follows first attempts only, and is kept with a version", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await page.goto("/puzzles");
  const first = await shownPuzzle(page);
  await expect(page.locator("#exercise h2")).toBeInViewport({ ratio: 1 });
  const rating = async () => Number(await page.locator("#rating").textContent());
  const atFirst = await rating();

  const wrong = (await squaresWith(page, "[data-legal]")).find((name) => name !== first.solution) ?? "";
  await play(page, wrong);
  await expect(page.locator("#exercise h2")).toHaveText(`Not ${wrong}`);
  await expect(page.locator('.mark[data-kind="good"], .valued-line')).toHaveCount(0);
  await expectAccessible(page);
  const lowered = await rating();
  expect(lowered).toBeLessThan(atFirst);
  await button(page, "Try again").click();
  await play(page, first.solution);
  await expect(page.locator("#exercise")).toContainText("is right");
  expect(await rating()).toBe(lowered);

  await button(page, "Next puzzle").click();
  const second = await shownPuzzle(page);
  expect(second.id).not.toBe(first.id);
  await play(page, second.solution);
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
  await expect(page.locator("#about")).toContainText(title);
});

test("daily puzzles on days in a row make a streak", async ({ page }) => {
  for (const [date, streak] of Object.entries({ "2031-02-28": "1", "2031-03-01": "2", "2031-03-03": "1" })) {
    await page.clock.setFixedTime(`${date}T12:00:00`);
    await page.goto("/puzzles?daily");
    const { id } = await (await page.request.get(`/api/puzzles/daily?date=${date}`)).json();
    await play(page, await solutionOf(page, id));
    await expect(page.locator("#daily-done")).toBeVisible();
    await expect(page.locator("#streak")).toHaveText(streak);
  }
});
