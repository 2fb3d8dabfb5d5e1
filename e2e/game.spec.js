// The game page, against the bot and at one screen.
import { readFile } from "node:fs/promises";
import { expect, expectAccessible, PHONE, square, squaresWith, test } from "./support/fixtures.js";
import {
  button,
  connected,
  headline,
  listedMoves,
  openGame,
  play,
  playAll,
  playToTheEnd,
  scorePanel,
  TO_A_PASS,
  WIPE_OUT,
} from "./support/games.js";

test("a whole game against the bot, from the front page to its review and playing again", async ({
  page,
}) => {
  await page.goto("/");
  await page.getByRole("radio", { name: "Classic" }).check();
  await button(page, "Play the bot").click();
  await expect(headline(page)).toHaveText("Your move");
  await expect(page.locator(".status-detail")).toHaveText("You play Black. Choose a dot to place a disc.");
  await expect(page).toHaveTitle(/Your move/);
  await expect(scorePanel(page, "white")).toContainText("Classic");
  await playToTheEnd(page);

  const address = page.url();
  const state = await (await page.request.get(address.replace("/g/", "/api/games/"))).json();
  const verdict =
    { black: "You win", white: "Classic wins" }[/** @type {"black"} */ (state.winner)] ?? "A draw";
  await expect(headline(page)).toHaveText(
    `${verdict}, ${Math.max(state.black, state.white)}–${Math.min(state.black, state.white)}`,
  );
  await expect(listedMoves(page)).toHaveCount(state.turns.length);
  expect(await squaresWith(page, '[data-disc="black"]')).toHaveLength(state.black);
  await expectAccessible(page);

  await page.getByRole("link", { name: "Review" }).click();
  await expect(page.getByRole("table")).toBeVisible({ timeout: 120_000 });
  await expect(page.locator(".move-note")).toHaveCount(state.turns.length);
  await page.goBack();
  await button(page, "Play again").click();
  await expect(page).not.toHaveURL(address);
  await expect(page.locator(".status-detail")).toHaveText("You play Black.");
  await page.goto("/");
  await expect(page.locator("#recent a")).toHaveAttribute("href", `/g/${state.code}`);
  await expect(page.locator("#unfinished a")).toContainText("Your move");
  await expectAccessible(page);
});

test("the crown, the turn, the gold marks, the preview and the numbers follow the game", async ({ page }) => {
  await openGame(page, { opponent: "local" });
  const crown = page.getByRole("img", { name: "Ahead" });
  await expect(crown).toHaveCount(0);
  expect(await squaresWith(page, "[data-hinted]")).toEqual(["d3", "c4", "f5", "e6"]);
  await square(page, "f5").hover();
  expect(await squaresWith(page, '[data-preview="flip"]')).toEqual(["e5"]);

  await play(page, "f5");
  await expect(scorePanel(page, "black").locator(crown)).toBeVisible();
  await expect(scorePanel(page, "white").getByText("to move")).toBeVisible();
  await expect(scorePanel(page, "black").getByText("to move")).toBeHidden();
  await expect(page.locator(".score-count")).toHaveText(["4", "1"]);
  expect(await squaresWith(page, "[data-last]")).toEqual(["f5"]);
  expect(await squaresWith(page, "[data-flipped]")).toEqual(["e5"]);
  await play(page, "d6");
  await expect(crown).toHaveCount(0);
  await expect(listedMoves(page)).toHaveText(["1 f5", "2 d6"]);
  await expect(page.locator("#opening")).toContainText("Perpendicular");

  await button(page, "Settings").click();
  await page.getByLabel("Number the discs").check();
  await page.getByLabel("Mark legal moves").uncheck();
  await page.getByLabel("Preview what would turn").uncheck();
  await page.getByLabel("Dark").check();
  await page.reload();
  await expect(page.locator(".square-label")).toHaveText(["1", "2"]);
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
  await square(page, "c3").hover();
  expect(await squaresWith(page, ":is([data-hinted], [data-preview])")).toEqual([]);

  await listedMoves(page).first().click();
  await expect(headline(page)).toHaveText("Move 1 of 2");
  expect(await squaresWith(page, "[data-last]")).toEqual(["f5"]);
  await page.keyboard.press("ArrowLeft");
  await expect(page.locator(".score-count")).toHaveText(["2", "2"]);
  await page.keyboard.press("End");
  await expect(headline(page)).toHaveText("Black to move");
  await page.keyboard.type("h8");
  await play(page, "c3");
  await page.keyboard.press("ArrowLeft");
  await expect(headline(page)).toHaveText("Move 2 of 3");
});

test("whoever resigns while ahead loses the crown", async ({ page }) => {
  await openGame(page, { opponent: "local", moves: "f5f4" });
  await play(page, "d3");
  await play(page, "d6");
  const leader = page.locator(".score[data-leading]");
  await expect(leader).toHaveAttribute("data-to-move");
  await button(page, "Resign").click();
  await button(page, "Yes, resign").click();
  await expect(leader).toHaveCount(0);
});

test("discs turn over with an animation, unless motion is reduced", async ({ page }) => {
  await openGame(page, { opponent: "local" });
  /** @param {string} name */
  const turningAfter = (name) =>
    page.locator(`[data-square="${name}"][data-legal]`).evaluate((/** @type {HTMLElement} */ target) => {
      target.click();
      return [...document.querySelectorAll("[data-turning]")].map(
        (disc) => disc.parentElement?.dataset.square,
      );
    });
  expect(await turningAfter("f5")).toEqual([]);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  expect(await turningAfter("d6")).toEqual(["d5"]);
  await expect(page.locator("[data-turning]")).toHaveCount(0);
});

test("an illegal square says why, a pass is announced, and undo goes back across it", async ({ page }) => {
  await openGame(page, { opponent: "local" });
  await square(page, "d4").click();
  await expect(page.locator("#toast")).toContainText("d4 is already taken");
  await square(page, "a1").click();
  await expect(page.locator("#toast")).toContainText("a1 would turn nothing");

  // With no timers the banner stays up, however slow the machine.
  await page.evaluate("setTimeout = () => 0");
  await playAll(page, TO_A_PASS);
  await expect(page.locator("#pass-banner")).toBeVisible();
  await expect(page.locator("#pass-banner")).toContainText("Black has no move, so White plays again");
  await expect(page.locator("#announcer")).toContainText("Black has no move");
  await play(page, "e3");
  await expect(page.locator("move-list li").nth(8)).toHaveText("Black: pass");
  await expect(listedMoves(page).last()).toHaveText("9 e3");
  await expect(square(page, "e2")).toHaveAttribute("data-legal");
  await button(page, "Undo").click();
  await expect(listedMoves(page)).toHaveCount(8);
  await expect(headline(page)).toHaveText("White to move");
});

test("an early end says why it is over", async ({ page }) => {
  await openGame(page, { opponent: "bot", level: 1, moves: WIPE_OUT.slice(0, -2) });
  await play(page, "c5");
  await expect(headline(page)).toHaveText("You win, 13–0");
  await expect(page.locator(".status-detail")).toHaveText(
    "White has no discs left, so the game ends with 51 squares empty. Tournament score: 64–0.",
  );
});

test("the keyboard alone starts, plays, undoes and resigns a game", async ({ page }) => {
  /** @param {import("@playwright/test").Locator} target */
  async function tabTo(target) {
    await expect(target).toBeVisible();
    for (let presses = 0; presses < 40; presses++) {
      if (await target.evaluate((element) => element === document.activeElement)) return;
      await page.keyboard.press("Tab");
    }
    throw new Error(`Tab never reached ${target}`);
  }
  await page.goto("/");
  await tabTo(button(page, "Play the bot"));
  await page.keyboard.press("Enter");
  await connected(page);
  await tabTo(square(page, "d4"));
  await page.keyboard.press("ArrowUp");
  await expect(page.locator(":focus")).toHaveAccessibleName("d3, empty, legal move, turns 1 disc");
  await page.keyboard.press("Enter");
  await expect(page.locator("#announcer")).toContainText("Move 1: You played d3, turning 1 disc.");
  await expect(page.locator("#announcer")).toContainText(/Move 2: White played .* Your move\./);

  const legal = await squaresWith(page, "[data-legal]");
  await page.keyboard.type("h8");
  for (const name of legal) {
    await page.keyboard.press("m");
    await expect(square(page, name)).toBeFocused();
  }
  const [next = ""] = legal;
  await page.keyboard.type(next);
  await expect(square(page, next)).toBeFocused();
  await page.keyboard.press("Space");
  await expect(listedMoves(page)).toHaveCount(4);
  await page.keyboard.press("Escape");
  await page.keyboard.press("ArrowLeft");
  await expect(headline(page)).toHaveText("Move 3 of 4");
  await tabTo(button(page, "Undo"));
  await page.keyboard.press("Enter");
  await expect(listedMoves(page)).toHaveCount(2);

  await tabTo(button(page, "Resign"));
  await page.keyboard.press("Enter");
  await tabTo(button(page, "Yes, resign"));
  await page.keyboard.press("Enter");
  await expect(page.locator("#announcer")).toContainText("You resigned");
  await expect(square(page, next)).toBeFocused();
});

test("a run of losses suggests the level below", async ({ page }) => {
  await page.goto("/");
  await page.getByRole("radio", { name: /^Level 2,/ }).check();
  await button(page, "Play the bot").click();
  for (const game of [1, 2, 3]) {
    await play(page, "f5");
    await button(page, "Resign").click();
    await button(page, "Yes, resign").click();
    await expect(button(page, "Play again")).toBeVisible();
    await expect(button(page, "Try level 1")).toHaveCount(game === 3 ? 1 : 0);
    const finished = page.url();
    await button(page, game === 3 ? "Try level 1" : "Play again").click();
    await expect(page).not.toHaveURL(finished);
  }
  await expect(scorePanel(page, "white")).toContainText("level 1");
  await page.goto("/");
  await expect(page.getByRole("radio", { name: /^Level 1,/ })).toBeChecked();
});

test("a game can be copied and downloaded", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await openGame(page, { opponent: "local", moves: "f5d6c3" });
  await button(page, "Share").click();
  await expectAccessible(page);
  const download = page.waitForEvent("download");
  await page.getByRole("link", { name: "GGF" }).click();
  expect(await readFile(await (await download).path(), "utf8")).toMatch(/B\[f5.*W\[d6.*B\[c3/is);
  await page.getByRole("button", { name: "Copy the transcript" }).click();
  await expect(page.locator("#toast")).toHaveText("Transcript copied");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe("f5d6c3");
});

test("a move makes a sound, unless sounds are off", async ({ page }) => {
  await page.addInitScript(() => {
    OscillatorNode.prototype.start = () => document.body.setAttribute("data-sounded", "");
    OscillatorNode.prototype.stop = () => {};
  });
  await openGame(page, { opponent: "local" });
  for (const [name, on] of Object.entries({ f5: false, d6: true })) {
    await button(page, "Settings").click();
    await page.getByLabel("Sounds").setChecked(on);
    await page.keyboard.press("Escape");
    await play(page, name);
    await expect(page.locator("[data-sounded]")).toHaveCount(Number(on));
  }
});

test("on a phone the game fits the screen, and with the coach it transfers under 100 KB", async ({
  page,
}) => {
  /** @type {import("@playwright/test").Request[]} */
  const requests = [];
  page.on("request", (request) => requests.push(request));
  await page.setViewportSize(PHONE);
  await openGame(page, { opponent: "bot", clock: { initial: 600, increment: 5 } });
  for (const part of ["reversi-board", ".scores", "#status h2"])
    await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);

  await button(page, "Hint").click();
  await expect(page.locator("#advice h3")).toContainText("Try");
  for (const part of ["reversi-board", "#advice", ".actions"])
    await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
  const sizes = await Promise.all(requests.map((request) => request.sizes()));
  const bytes = sizes.reduce((sum, size) => sum + size.responseHeadersSize + size.responseBodySize, 0);
  console.log(`The game page transfers ${bytes} bytes in ${sizes.length} requests, headers included.`);
  expect(bytes).toBeGreaterThan(20_000);
  expect(bytes).toBeLessThan(100_000);
});
