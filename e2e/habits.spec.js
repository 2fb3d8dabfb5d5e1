// Whose mistakes a review keeps, and the habits that they add up to.
import { expect, expectAccessible, PHONE, test } from "./support/fixtures.js";
import { button, openGame, play } from "./support/games.js";
import { endgameBlunder, frameAfter } from "./support/study.js";

/** @import { Page } from "@playwright/test" */

/** The review of a blunder and the reply to it, as a paste gives it. @param {Page} page */
async function pastedBlunder(page) {
  const { position: start, blunder } = await endgameBlunder(page);
  const address = `/review?${new URLSearchParams({ start, moves: blunder.line.slice(0, 2).join("") })}`;
  const [own, other] = blunder.color === "black" ? ["Black", "White"] : ["White", "Black"];
  return { address, blunder, own, other };
}

/** @param {Page} page @param {string} name */
const chooseSide = (page, name) => page.locator("#side").getByRole("radio", { name }).check();

test("a habit leads to its lesson and its puzzles, on a phone", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await page.goto("/learn");
  await page.getByRole("link", { name: "Your habits" }).click();
  await expect(page.getByRole("heading", { name: "No reviewed games yet" })).toBeVisible();
  await expectAccessible(page);

  const { address, blunder, own } = await pastedBlunder(page);
  const lesson = blunder.reasons[0]?.lesson;
  await page.goto(address);
  await chooseSide(page, own);
  await page.reload();
  await page.getByRole("link", { name: "Your habits" }).click();
  await expect(page.locator("#extent")).toContainText(`${blunder.loss} discs in the game`);
  await expect(page.locator("#stages li").last()).toHaveText(new RegExp(`Endgame.*${blunder.loss} discs`));
  await expect(page.locator("#causes a")).toHaveAttribute("href", `/learn/${lesson?.slug}`);
  await expect(page.locator("#causes a")).not.toHaveText(/endgame/i);
  await expect(page.getByRole("link", { name: "Read the lesson" })).toBeInViewport({ ratio: 1 });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
  await page.getByText("The games counted").click();
  await expectAccessible(page);

  await page.getByRole("link", { name: "Read the lesson" }).click();
  await expect(page).toHaveURL(`/learn/${lesson?.slug}`);
  await expect(page.locator("main reversi-board").first()).toBeVisible();
  await page.goBack();
  await page.getByRole("link", { name: /^Puzzles: / }).click();
  await expect(page).toHaveURL(/\/puzzles\?.*theme=/);
  await expect(page.locator("#exercise h2")).toContainText("to play");

  await page.goto("/habits");
  await page.getByText("The games counted").click();
  await page.getByRole("button", { name: "Stop counting this game" }).click();
  await expect(page.getByRole("heading", { name: "No reviewed games yet" })).toBeVisible();
});

test("only the moves of the side that the player names are kept as their mistakes", async ({ page }) => {
  const { address, own, other } = await pastedBlunder(page);
  const puzzles = await page.context().newPage();
  /** @param {string} count */
  async function expectDue(count) {
    await puzzles.goto("/puzzles");
    await expect(puzzles.locator("#exercise h2")).toContainText("to play");
    await expect(puzzles.locator("#due")).toHaveText(count);
  }

  await page.goto(address);
  await page.getByRole("button", { name: `Retry ${own}’s mistakes` }).click();
  await button(page, "Stop").click();
  await expectDue("");
  await chooseSide(page, own);
  await expect(page.locator("#retry-offers")).toHaveText("Retry your mistakes (1)");
  await expectDue("1");
  await chooseSide(page, other);
  await expect(page.locator("#retry-offers")).toContainText("nothing to retry");
  await expectDue("");
});

test("a game played here counts without a question, and four make a trend", async ({ page }) => {
  const { position: start, blunder } = await endgameBlunder(page);
  const { flips } = await frameAfter(page, "", start);
  const others = Object.keys(flips).filter((name) => name !== blunder.square);
  for (const name of [blunder.square, ...others.slice(0, 3)]) {
    const code = await openGame(page, { opponent: "bot", start, color: blunder.color });
    await play(page, name);
    await expect(page.locator("#status h2")).toHaveText("Your move");
    await page.goto(`/g/${code}/review`);
    await expect(page.getByRole("link", { name: "Your habits" })).toBeVisible();
    await expect(page.locator("#side")).toBeHidden();
  }

  await page.route("**/api/habits", (route) => route.abort(), { times: 1 });
  await page.emulateMedia({ colorScheme: "dark" });
  await page.goto("/habits");
  await button(page, "Try again").click();
  await expect(page.locator("#trend")).toContainText("in your last 2 games");
  await expect(page.locator("#trend .columns i")).toHaveCount(4);
  await expectAccessible(page);
});

test("a kept mistake that turns out to be none is not asked", async ({ page }) => {
  const { position, best } = await endgameBlunder(page);
  const kept = JSON.stringify({ version: 1, data: [{ position, square: best, streak: 0, due: 0 }] });
  await page.goto("/habits");
  await page.evaluate((text) => localStorage.setItem("outflank.mistakes", text), kept);
  await page.goto("/puzzles?mistakes");
  await expect(page.locator("#exercise h2")).toHaveText("No mistakes to practise");
  await expect(page.locator("#due")).toBeEmpty();
});
