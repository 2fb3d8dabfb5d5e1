import { readFileSync } from "node:fs";
import { expect, expectAccessible, PHONE, square, squaresWith, test } from "./support/fixtures.js";

/** @import { Locator, Page } from "@playwright/test" */

/** The addresses of the lessons, or of the reference pages. @param {Page} page @param {"ol" | "ul"} list */
async function addresses(page, list) {
  await page.goto("/learn");
  return page
    .locator(`${list}.lesson-cards a`)
    .evaluateAll((links) => links.map((link) => link.getAttribute("href") ?? ""));
}

/** Takes out the pauses between the moves of a line. @param {Page} page */
const hurry = (page) =>
  page.addInitScript(() => {
    const wait = window.setTimeout;
    Object.assign(window, { setTimeout: (/** @type {() => void} */ act) => wait(act, 0) });
  });

/** @param {Locator} scope @param {string} name */
const button = (scope, name) => scope.getByRole("button", { name, exact: true });

/**
 * Solves an exercise through its board, after a wrong move wherever it has one. It runs in the page, since
 * hundreds of driven clicks would take minutes; the other tests click for real.
 * @param {Element} section
 */
async function solveAfterAMistake(section) {
  /** @type {import("../crates/server/assets/js/learn/exercise-block.js").Stage[]} */
  const stages = JSON.parse(section.querySelector("script")?.textContent ?? "");
  /** @param {string} selector */
  const click = (selector) =>
    section.querySelector(selector)?.dispatchEvent(new MouseEvent("click", { bubbles: true }));
  const state = () => section.getAttribute("data-state");
  const mistakes = [];
  for (let stage = stages[0]; stage; ) {
    const replies = Object.entries(stage.replies);
    const wrong = replies.find(([, reply]) => !reply.correct);
    if (wrong) {
      click(`[data-square="${wrong[0]}"]`);
      mistakes.push(state());
      click('[data-action="retry"]');
    }
    const [name, right] = replies.find(([, reply]) => reply.correct) ?? [];
    click(`[data-square="${name}"]`);
    while (state() === "answering") await new Promise((go) => setTimeout(go));
    stage = stages[right?.next ?? -1];
  }
  return { mistakes, state: state() };
}

test("every exercise can be completed, and axe passes every lesson", async ({ page }) => {
  test.setTimeout(900_000);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await hurry(page);
  const lessons = await addresses(page, "ol");
  expect(lessons.length).toBeGreaterThanOrEqual(25);

  for (const lesson of lessons) {
    await page.goto(lesson);
    const mistakes = [];
    for (const exercise of await page.locator(".exercise").all()) {
      const result = await exercise.evaluate(solveAfterAMistake);
      expect(result.state, lesson).toBe("solved");
      mistakes.push(...result.mistakes);
    }
    expect(new Set(mistakes), lesson).toEqual(new Set(["wrong"]));
    await expectAccessible(page);
  }

  await page.goto("/learn");
  await expect(page.getByText(`${lessons.length} of ${lessons.length} lessons done`)).toBeVisible();
  await expect(page.getByRole("link", { name: "Go on to the puzzles" })).toBeVisible();
  await expectAccessible(page);
});

test("axe passes the reference pages, in the dark on a phone", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await page.emulateMedia({ colorScheme: "dark" });
  for (const address of await addresses(page, "ul")) {
    await page.goto(address);
    await expectAccessible(page);
  }
});

test("a wrong move is punished on the board, and hints lead to the right one", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await page.goto("/learn/board");
  const exercise = page.locator("#position-3");
  const notice = exercise.getByRole("status");

  await square(exercise, "a1").click();
  await expect(notice).toContainText("a1 is already taken");
  await exercise.locator("reversi-board").evaluate((board) => board.scrollIntoView({ block: "end" }));
  await expect(notice).not.toBeInViewport();
  await square(exercise, "a8").click();
  await expect(notice).toContainText("you lose 31–33");
  for (const part of [exercise.locator("reversi-board"), notice, button(exercise, "Try again")])
    await expect(part).toBeInViewport({ ratio: 1 });
  await expect(square(exercise, "a7")).toHaveAttribute("data-disc", "white");
  await expectAccessible(page);

  await button(exercise, "Try again").click();
  await button(exercise, "Hint").click();
  await expect(notice).toContainText("straight lines");
  await button(exercise, "Show the move").click();
  expect(await squaresWith(exercise, ':has([data-kind="hint"])')).toEqual(["a7"]);

  await square(exercise, "d4").focus();
  await page.keyboard.type("a7");
  await page.keyboard.press("Enter");
  await expect(notice).toContainText("Right!");
  await page.reload();
  await expect(exercise.getByText("Solved")).toBeVisible();

  await page.goto("/learn");
  await expect(page.locator('[data-lesson="board"]')).toContainText("1 of 3");
  await expect(page.getByRole("link", { name: "Continue: The board and the aim" })).toBeVisible();
});

test("a diagram is played, stepped back, reset and played on against the bot", async ({ page }) => {
  await page.goto("/learn/board");
  const diagram = page.locator(".diagram").nth(1);
  const picture = diagram.getByRole("img");
  await expect(picture).toHaveAccessibleName(/The move f5 will turn e5/);

  await diagram.locator(".square-name", { hasText: "e5" }).hover();
  expect(await squaresWith(diagram, "[data-spotlit]")).toEqual(["e5"]);

  await square(diagram, "f5").click();
  await button(diagram, "Play d6").click();
  await expect(picture).toHaveAccessibleName(/The move d6 turned d5/);
  await button(diagram, "Back to the start").click();
  expect(await squaresWith(diagram, "[data-disc]")).toHaveLength(4);
  await button(diagram, "Play f5").click();
  await button(diagram, "Play d6").click();
  await button(diagram, "Take back a move").click();
  expect(await squaresWith(diagram, "[data-flipped]")).toEqual(["e5"]);

  await button(diagram, "Play on against the bot").click();
  await expect(page).toHaveURL(/\/g\//);
  await expect.poll(() => squaresWith(page, "[data-legal]")).toEqual(["f4", "d6", "f6"]);
});

test("the lesson on bots plays on against Classic, on the other side", async ({ page }) => {
  await page.goto("/learn/bots");
  const created = page.waitForRequest("**/api/games");
  await button(page.locator(".diagram").first(), "Play on against Classic").click();
  expect((await created).postDataJSON()).toMatchObject({ level: "classic", color: "white" });
  await expect(page).toHaveURL(/\/g\//);
  await expect(square(page, "g5")).toHaveAttribute("data-disc", "black");
});

test("Continue follows the lesson that was worked on, not one that was looked up", async ({ page }) => {
  await page.goto("/learn/bots");
  await page.goto("/learn");
  await expect(page.locator("#continue")).toHaveText("Start with lesson 1");

  await page.goto("/learn/corners");
  await square(page.locator("#position-1"), "c1").click();
  await page.goto("/learn/bots");
  await page.goto("/learn");
  await expect(page.locator("#continue")).toHaveText("Continue: Corners");
});

test("a reader who finished the first two parts keeps their ticks, and goes on to the third", async ({
  page,
}) => {
  const released = new URL("../crates/coach/tests/guide/released-exercises.txt", import.meta.url);
  const solved = readFileSync(released, "utf8").match(/\b[0-9a-f]{8}\b/g);
  await page.addInitScript(
    (data) => localStorage.setItem("outflank.learn", JSON.stringify({ version: 1, data })),
    { solved, lastLesson: "bots" },
  );
  await page.goto("/learn");
  await expect(page.getByText("17 of 25 lessons done")).toBeVisible();
  await expect(page.locator(".part-state")).toHaveText(["Done", "Done", ""]);

  await page.getByRole("link", { name: "Continue: Poisoned moves" }).click();
  const lessons = page.getByRole("navigation", { name: "Lessons" });
  await expect(lessons.getByRole("link", { name: "Swindles" })).toBeVisible();
  await expect(lessons.getByRole("link", { name: "Mobility" })).toBeHidden();
  await lessons.getByText("Strategy").click();
  await expect(lessons.getByRole("link", { name: "Mobility" })).toBeVisible();
  await page.getByRole("link", { name: "Club level" }).click();
  await expect(page.getByRole("heading", { name: "Part 3 Club level" })).toBeInViewport();
});

test("a lesson reads without scripts", async ({ openBrowser }) => {
  const page = await openBrowser({ javaScriptEnabled: false });
  await page.goto("/learn/board");
  const diagram = page.locator(".diagram").nth(1);
  await expect(diagram.getByRole("img")).toHaveAccessibleName(/Black discs: e4, d5/);
  await expect(diagram.locator("[data-last]")).toBeVisible();
  await expect(diagram.getByRole("button")).toHaveCount(0);

  const exercise = page.locator("#position-3");
  await exercise.getByText("Solution").click();
  await expect(exercise.getByText("Black a7, White a8.")).toBeVisible();
});

test("the rules fit a phone's screen", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await page.goto("/learn/rules");
  await expect(page.locator(".prose ol")).toBeInViewport({ ratio: 1 });
  await expect(page.locator("reversi-board")).toBeInViewport({ ratio: 1 });
});
