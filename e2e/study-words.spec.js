// In the pseudo-language, the study pages and the guide show no English but the lessons' own and the users'.
import { expect, square, test } from "./support/fixtures.js";
import { legalMoves, play, TO_A_PASS } from "./support/games.js";
import { expectNoEnglish, PSEUDO } from "./support/pseudo.js";
import { endgameBlunder, expectBoard, solutionOf, turnsOf } from "./support/study.js";

/** @import { Page } from "@playwright/test" */

test.use(PSEUDO);

/** Checks the page once a part is on show. @param {Page} page @param {string} part @param {string[]} allowed */
async function check(page, part, allowed = []) {
  await expect(page.locator(part).first()).toBeVisible();
  // The page's title and description repeat a lesson's, and a diagram's notes are announced.
  const repeated = await page
    .locator(":is(h1, .lead, .diagram-moves span)[data-lesson-text]")
    .allTextContents();
  await expectNoEnglish(page, {
    allow: ["Ada", "club.txt", ...repeated, ...allowed],
    except: "[data-lesson-text]",
  });
}

test("the analysis board", async ({ page }) => {
  await page.goto(
    `/analysis?moves=${TO_A_PASS}&line=1c5&line=1a1&line=99&comment=1:Ada&comment=?&show=stable&show=mobility`,
  );
  await check(page, ".engine-line");
  await page.goto("/analysis?moves=f5d6&black=Ada&event=Ada&winner=white&ending=time");
  await square(page, "c3").and(page.locator("[data-legal]")).waitFor();
  await square(page, "a1").click();
  await check(page, "#toast p");
  await page.locator("#open-setup").click();
  await page.locator("#setup-clear").click();
  await page.locator("#setup .primary").click();
  await check(page, "#setup-error");
  await page.keyboard.press("Escape");
  await expect(page.locator("#setup")).toBeHidden();

  for (const [text, part] of Object.entries({
    "f5d6\nf5a1\nd3\n": "#import-games button",
    f5a1: "#import-error",
    ["f".repeat(2 ** 20 + 1)]: "#import-error",
  })) {
    await page
      .locator('[type="file"]')
      .setInputFiles({ name: "club.txt", mimeType: "text/plain", buffer: Buffer.from(text) });
    await expect(page.locator("#import")).not.toHaveAttribute("aria-busy");
    await check(page, part);
  }
  await page.route("**/api/**", (route) => route.abort());
  await page.reload();
  await check(page, "#trouble .notice");
});

test("a review, its retry and the mistake that comes back", async ({ page }) => {
  const { position, blunder, best } = await endgameBlunder(page);
  await page.goto(`/review?${new URLSearchParams({ start: position, moves: blunder.square, white: "Ada" })}`);
  await check(page, ".figures");
  await page.locator(".turning-point").click();
  await page.locator(".reasons button").first().click();
  await check(page, "#line-banner");
  await page.locator("#summary-tab").click();
  await page.locator(`#side [value="${blunder.color}"]`).check();
  await page.locator("#retry-offers button").click();
  await check(page, "#exercise h2");
  await play(page, blunder.square);
  await check(page, '#exercise .outcome[data-tone="bad"]');
  await square(page, best).click();
  await check(page, '#exercise .outcome[data-tone="good"]');
  await page.locator("#exercise .primary").click();
  await check(page, '#exercise .outcome[data-tone="gold"]');

  await page.goto("/puzzles?mistakes");
  await check(page, "#exercise time");
  await page.clock.setFixedTime(Date.now() + 3_600_000);
  await page.reload();
  await check(page, "#about button");
  await page.goto("/habits");
  // The browser words the date of a game, and has no pseudo-language.
  const months = Array.from({ length: 12 }, (_, month) =>
    new Date(2026, month).toLocaleString("en", { month: "short" }),
  );
  await check(page, "#next h3", [...months, "AM", "PM"]);
  await page.goto("/review?moves=f5d6&prescribed=2&winner=black&score=40-24#move=0");
  // The browser joins a list.
  await check(page, ".move-note", [", and "]);
  await page.goto("/review?moves=f5a1");
  await check(page, "#findings .notice");
});

test("the puzzles", async ({ page }) => {
  await page.goto("/puzzles");
  await check(page, "[data-legal]");
  const solution = await solutionOf(page, new URL(page.url()).searchParams.get("id") ?? "");
  await play(page, (await legalMoves(page)).find((name) => name !== solution) ?? "");
  await check(page, '#exercise .outcome[data-tone="bad"]');
  await page.locator("#exercise .button:not(.primary)").click();
  await check(page, '#exercise .outcome[data-tone="gold"]');
  await page.locator("#exercise .primary").click();
  await check(page, '#exercise[data-state="asking"]');
  for (const { square: name, frame } of await turnsOf(
    page,
    new URL(page.url()).searchParams.get("id") ?? "",
  )) {
    await expectBoard(page, frame.board);
    await check(page, '#exercise[data-state="asking"]');
    await play(page, name);
  }
  await check(page, '#exercise[data-state="solved"]');
  await page.goto("/puzzles?counting");
  await check(page, ".count-form");
  await page.locator(".count-form .primary").click();
  await check(page, ".count-steps");
  for (const [query, part] of Object.entries({
    daily: "#about time",
    mistakes: "#exercise h2",
    "id=0": ".notice",
  })) {
    await page.goto(`/puzzles?${query}`);
    await check(page, `.task ${part}`);
  }
});

test("the guide, with and without scripts", async ({ page, openBrowser }) => {
  await page.goto("/learn");
  await check(page, ".square");
  for (const lesson of ["board", "x-and-c-squares", "mobility"]) {
    await page.goto(`/learn/${lesson}`);
    await check(page, ".square");
  }
  await page.goto("/learn/board");
  const exercise = page.locator("#position-3");
  await page.locator('.diagram [data-action="next"]').first().click();
  const hint = exercise.locator('[data-action="hint"]');
  for (const control of [
    square(exercise, "a1"),
    square(exercise, "a8"),
    hint,
    hint,
    square(exercise, "a7"),
  ]) {
    await control.click();
    await check(page, "#position-3 .notice[data-tone]");
  }
  await page.goto("/learn");
  await check(page, "#forget");

  const plain = await openBrowser({ ...PSEUDO, javaScriptEnabled: false });
  await plain.goto("/learn/x-and-c-squares");
  await check(plain, "noscript p");
});
