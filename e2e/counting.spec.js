import { expect, expectAccessible, PHONE, square, test } from "./support/fixtures.js";
import { button } from "./support/games.js";
import { expectBoard } from "./support/study.js";

/** @import { Page } from "@playwright/test" */
/** @import { CountingTask, Frames, StudyFrame } from "#wire" */

/** The exercise on show, and its boards by another route than the trainer's own. @param {Page} page */
async function shownLine(page) {
  await expect(page.locator(".count-form")).toBeVisible();
  const query = new URL(page.url()).searchParams;
  const data = { length: Number(query.get("counting")), number: Number(query.get("number")) };
  /** @type {CountingTask} */
  const task = await (await page.request.post("/api/counting/next", { data })).json();
  const game = { start: task.frame.position, moves: task.line.map((move) => move.square).join("") };
  /** @type {Frames} */
  const { frames } = await (await page.request.post("/api/positions", { data: game })).json();
  return { ...task, frames, end: /** @type {StudyFrame} */ (frames.at(-1)) };
}

/** @param {Page} page @param {number} discs */
async function answer(page, discs) {
  await page.getByRole("spinbutton").fill(`${discs}`);
  await page.keyboard.press("Enter");
}

test("a line is counted without being played, and then move by move", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await page.goto("/puzzles");
  await page.getByRole("link", { name: "Counting", exact: true }).click();
  await page.getByLabel("Length of the line").selectOption("4");
  await expect(page.locator(".count-line li")).toHaveCount(4);
  const { color, line, frame, frames, end } = await shownLine(page);
  for (const [index, move] of line.entries())
    await expect(square(page, move.square)).toHaveAccessibleName(
      new RegExp(`move ${index + 1}, by ${move.color}`, "i"),
    );
  await square(page, line[0]?.square ?? "").click();
  await expectBoard(page, frame.board);
  for (const part of ["reversi-board", "#exercise h2", ".count-form"])
    await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);

  await page.getByRole("spinbutton").fill(`${end[color] - 1}`);
  await button(page, "+1").click();
  await button(page, "−1").dblclick();
  await button(page, "Check").click();
  await expect(page.locator("#exercise h2")).toHaveText(
    new RegExp(`^Not ${end[color] - 2}: .* ${end[color]}$`),
  );
  await expect(page.locator(".count-steps b")).toHaveText(frames.map((after) => `${after[color]}`));
  await expectBoard(page, end.board);
  await page.locator(".count-steps button").nth(1).click();
  await expectBoard(page, frames[1]?.board ?? "");
  await expect(page.locator('.mark[data-kind="counted"]')).toHaveCount(frames[1]?.last?.flips.length ?? 0);
  await expectAccessible(page);

  await page.reload();
  await answer(page, (await shownLine(page)).end[color]);
  await expect(page.locator("#exercise h2")).toContainText("Yes");
  await expect(page.locator("#about")).toContainText("0 of 1 right");
});

test("three right counts bring a longer line, and a line that cannot be set says why", async ({ page }) => {
  await page.goto("/puzzles?counting=99");
  await expect(page.locator("#exercise")).toContainText("A line to count has 1 to 8 moves.");
  await page.getByRole("link", { name: "Another puzzle" }).click();
  for (const next of ["Next line", "Next line", "Next: a longer line"]) {
    const { color, line, end } = await shownLine(page);
    expect(line).toHaveLength(2);
    await answer(page, end[color]);
    await button(page, next).press("Enter");
  }
  await expect(page.locator(".count-line li")).toHaveCount(3);
  await expect(page.locator("#about")).toContainText("3 of 3 right");
});
