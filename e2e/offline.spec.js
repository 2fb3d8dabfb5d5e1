import { readFile } from "node:fs/promises";
import { expect, expectAccessible, PHONE, square, test } from "./support/fixtures.js";
import {
  button,
  connected,
  headline,
  legalMoves,
  listedMoves,
  openGame,
  play,
  playAll,
  playToTheEnd,
  WIPE_OUT,
} from "./support/games.js";
import { staticSite } from "./support/hosts.js";
import { expectStanding } from "./support/offline.js";
import { Server } from "./support/server.js";
import { expectBoard, turnsOf } from "./support/study.js";

/** @import { Page } from "@playwright/test" */

test.use({ metered: false, viewport: PHONE });

async function realServer() {
  const server = await new Server(["--bot-pause-ms", "0"]).start();
  return { url: server.url, missing: [], remove: () => server.remove() };
}

/** @param {Page} page @param {string} name */
const goTo = (page, name) => page.locator(".site-header nav").getByRole("link", { name }).click();

for (const [name, start] of Object.entries({ "the server": realServer, "a plain file server": staticSite })) {
  test(`after one visit, with ${name} gone: a bot, a review, a lesson and a puzzle`, async ({ page }) => {
    const host = await start();
    try {
      await page.goto(`${host.url}/`);
      await expectStanding(page);
      expect(host.missing).toEqual([]);
    } finally {
      await host.remove();
    }

    await page.reload();
    // The bot's pauses would add up to twenty seconds.
    await page.addInitScript(() => {
      const now = Date.now;
      Date.now = () => now() + 2100;
    });
    await page.locator(".start-bot").click();
    await play(page, "f5");
    await expect(listedMoves(page)).toHaveCount(2);
    await page.reload();
    await expect(listedMoves(page)).toHaveCount(2);
    await button(page, "Hint").click();
    await expect(page.locator("#advice h3")).toContainText("Try");
    await expectAccessible(page);
    await playToTheEnd(page);
    const moves = await listedMoves(page).count();
    const result = await page.locator("#status h2").innerText();

    await page.getByRole("link", { name: "Review" }).click();
    await expect(page.locator('[data-figure="blunders"]')).toBeVisible({ timeout: 120_000 });
    await expect(page.locator(".move-note")).toHaveCount(moves);
    await expect(page.locator("#side")).toBeHidden();
    await expect(page.locator("#result")).toHaveText(result);

    await goTo(page, "Learn");
    await page.locator('main a[href*="learn/corners"]').first().click();
    await expect(page.locator("main reversi-board [data-disc]").first()).toBeAttached();
    const links = await page
      .locator("a[href]")
      .evaluateAll((all) => all.map((a) => /** @type {HTMLAnchorElement} */ (a).href));
    expect(
      links.filter((link) => link.startsWith(new URL(host.url).origin) && !link.startsWith(host.url)),
    ).toEqual([]);

    await goTo(page, "Puzzles");
    await expect(page.locator("#exercise h2")).toContainText("to play");
    // The worker's other server knows the solution.
    for (const turn of await turnsOf(page, new URL(page.url()).searchParams.get("id") ?? "")) {
      await expectBoard(page, turn.frame.board);
      await play(page, turn.square);
    }
    await expect(page.locator("#exercise h2")).toContainText("Solved");

    await goTo(page, "Analysis");
    await play(page, "f5");
    await expect(square(page, "d6")).toContainText(/\d/);
  });
}

test("a bot game that loses its server goes on here, and is saved when the server is back", async ({
  page,
  ownServer: server,
}) => {
  await openGame(page, { opponent: "bot", clock: { initial: 600 } }, server.url);
  await play(page, "f5");
  await expect(listedMoves(page)).toHaveCount(2);
  await expectStanding(page);
  await server.kill();
  await expect(button(page, "Go on offline")).toBeInViewport();
  const [unsent = ""] = await legalMoves(page);
  await play(page, unsent);
  await page.reload();
  await expect(page.locator("h1")).toHaveText("Your game has lost its connection");
  await expectAccessible(page);
  const firstAddress = page.url();
  await button(page, "Go on offline").click();
  await expect(listedMoves(page)).toHaveCount(4);
  await expect(listedMoves(page).nth(2)).toHaveText(`3 ${unsent}`);
  await page.locator(".game-board [data-legal]").first().click();
  await expect(listedMoves(page)).toHaveCount(6);
  await page.goto(firstAddress);
  await expect(listedMoves(page)).toHaveCount(6);
  const played = await listedMoves(page).allTextContents();

  await button(page, "Save to the server").click();
  await expect(page.locator("#toast")).toHaveText("This needs the server, which cannot be reached.");
  await server.start();
  await button(page, "Save to the server").click();
  await page.waitForURL(/\/g\//);
  await connected(page);
  await expect(listedMoves(page)).toHaveText(played);
  await page.locator(".game-board [data-legal]").first().click();
  await expect(listedMoves(page)).toHaveCount(8);
  await page.goto(firstAddress);
  await expect(listedMoves(page)).toHaveCount(8);
  await page.goto(server.url);
  await expect(page.locator("#unfinished .game-tile")).toHaveCount(1);
});

test("offline, two players share a screen, a flag falls and a game is downloaded; a friend needs the server", async ({
  page,
  ownServer: host,
}) => {
  await page.goto(host.url);
  await expectStanding(page);
  await host.kill();
  await page.locator('button[value="friend"]').click();
  await expect(page.locator("#start-error")).toHaveText("This needs the server, which cannot be reached.");

  await page.locator('button[value="local"]').click();
  await playAll(page, WIPE_OUT);
  await expect(headline(page)).toContainText("Black wins");
  await button(page, "Share").click();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.locator('[data-format="transcript"]').click(),
  ]);
  expect((await readFile(await download.path(), "utf8")).trim()).toBe(WIPE_OUT);

  await page.goto(`${host.url}/?moves=f5d6`);
  await expect(page.locator("#first-move [data-disc]")).toHaveCount(6);
  await page.locator('[name="clock"][value="custom"]').check();
  await page.locator('[name="minutes"]').fill("0.1");
  await page.locator('[name="increment"]').fill("0");
  await page.locator('button[value="local"]').click();
  await playAll(page, "c3d3");
  await expect(headline(page)).toContainText("White wins");

  await page.goto(`${host.url}/play?game=LXXXXX`);
  await expect(page.getByRole("alert").filter({ hasText: "This game is not on this device." })).toBeVisible();
});
