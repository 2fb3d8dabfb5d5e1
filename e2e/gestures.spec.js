// A tap or a key does only what the player meant.
import { expect, PHONE, square, test } from "./support/fixtures.js";
import { button, headline, listedMoves, openGame, openRoom, play, playAll } from "./support/games.js";
import { doubleTap } from "./support/gestures.js";
import { endgameBlunder } from "./support/study.js";

/** @import { Page } from "@playwright/test" */

test.use({ viewport: PHONE, hasTouch: true });

/** The commands that a page sends from now on, such as "resign" or "draw offer". @param {Page} page */
function commandsOf(page) {
  /** @type {string[]} */
  const sent = [];
  page.on("request", (request) => {
    if (request.method() !== "POST") return;
    sent.push([request.url().split("/").at(-1), request.postDataJSON().action].join(" ").trim());
  });
  return sent;
}

for (const touch of [true, false]) {
  test(`a double ${touch ? "tap" : "click"} spares the button that takes the first one's place`, async ({
    page: host,
    openBrowser,
  }) => {
    const guest = await openBrowser();
    await openRoom(host, guest, { name: "Ada" });
    await play(host, "f5");
    await play(guest, "d6");
    await expect(headline(host)).toHaveText("Your move");
    const sent = commandsOf(host);
    /** @param {string} first @param {string} second */
    const tapTwice = (first, second) =>
      doubleTap(button(host, first), { touch, between: () => expect(button(host, second)).toBeVisible() });

    await tapTwice("Resign", "Yes, resign");
    await button(host, "Keep playing").click();
    await tapTwice("Offer draw", "Withdraw");
    await button(host, "Withdraw").click();
    await button(guest, "Offer draw").click();
    await tapTwice("Accept", "Play again");
    await button(host, "Play again").click({ trial: true });
    expect(sent).toEqual(["draw offer", "draw decline", "draw accept"]);
  });
}

test("a double tap on the coach's card presses nothing that was below it", async ({ page }) => {
  const { position, blunder } = await endgameBlunder(page);
  await openGame(page, { opponent: "bot", start: position, color: blunder.color });
  await button(page, "Coach").click();
  await play(page, blunder.square);
  await expect(headline(page)).toHaveText("Your move");
  await button(page, "Play on").click({ trial: true });
  await page
    .locator(".game")
    .evaluate((game) =>
      game.addEventListener(
        "click",
        () => game.setAttribute("data-taps", `${game.dataset.taps ?? ""}x`),
        true,
      ),
    );
  await doubleTap(button(page, "Play on"), { touch: true });
  await expect(page.locator("#advice")).toBeHidden();
  await expect(page.locator(".game")).toHaveAttribute("data-taps", "x");
});

test("a double tap on a sheet's button does not reach the board below", async ({ page }) => {
  await openGame(page, { opponent: "local" });
  await page.evaluate(() => {
    for (const type of ["move", "square"])
      addEventListener(type, () => document.body.toggleAttribute("data-hit", true));
  });
  await button(page, "Share").click();
  await doubleTap(page.locator("#copy-link"), { touch: true });
  await expect(page.locator("#share")).toBeHidden();
  await expect(page.locator("body")).not.toHaveAttribute("data-hit");
});

test("a double tap on Play does not reach the next page's board", async ({ page }) => {
  await page.addInitScript(() => {
    for (const type of ["move", "square"])
      addEventListener(type, () => document.body.toggleAttribute("data-hit", true));
  });
  await page.goto("/");
  await doubleTap(button(page, "Play the bot"), {
    touch: true,
    between: () => expect(headline(page)).toHaveText("Your move"),
  });
  await expect(page.locator("body")).not.toHaveAttribute("data-hit");
  await play(page, "f5");
});

test("quick taps on squares and on a stepping button all count", async ({ page }) => {
  await openGame(page, { opponent: "local" });
  await playAll(page, "f5f6e6");
  await doubleTap(button(page, "Previous move"), { touch: true });
  await expect(headline(page)).toHaveText("Move 1 of 3");
  await button(page, "Back to the game").click();
  await doubleTap(square(page, "f4"), {
    touch: true,
    between: () => expect(listedMoves(page)).toHaveCount(4),
  });
  await expect(page.locator(".tap-cover")).toHaveCount(0);
});

test("a held key does not press the button that gets the focus", async ({ page }) => {
  await openGame(page, { opponent: "local" });
  await playAll(page, "f5d6c3");
  await button(page, "Resign").focus();
  await page.keyboard.down("Enter");
  await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await expect(button(page, "Keep playing")).toBeFocused();

  await button(page, "Previous move").focus();
  await page.keyboard.down("Enter");
  await page.keyboard.down("Enter");
  await expect(headline(page)).toHaveText("Move 1 of 3");
});

test("a second press while the next page loads makes no second game", async ({ page }) => {
  await openGame(page, { opponent: "bot", moves: "f5d6" });
  await play(page, "c3");
  await button(page, "Resign").click();
  await button(page, "Yes, resign").click();
  const sent = commandsOf(page);
  // With no content, the browser stays where it is, as it does while a slow page loads.
  await page.route(/\/g\/\w+$/, (route) => route.fulfill({ status: 204 }));
  const left = page.waitForResponse(/\/g\/\w+$/);
  await button(page, "Play again").click();
  await left;
  await button(page, "Play again").click();
  await expect(button(page, "Play again")).not.toHaveAttribute("aria-busy", "true");
  expect(sent).toEqual(["games"]);
});

test("Escape closes what is open, one thing at a time", async ({ page }) => {
  await page.goto("/#options");
  await page.getByLabel("Your name").press("Escape");
  await expect(page.getByLabel("Your name")).toBeHidden();
  await page.keyboard.press("Escape");
  await expect(page.getByLabel("Your name")).toBeHidden();

  await openGame(page, { opponent: "bot", level: 1 });
  await play(page, "f5");
  await expect(listedMoves(page)).toHaveCount(2);
  await button(page, "Hint").click();
  await expect(page.locator("#advice h3")).toBeVisible();
  await button(page, "Resign").click();
  await button(page, "Share").click();
  const open = [page.locator("#share"), button(page, "Yes, resign"), page.locator("#advice")];
  for (const [index, thing] of open.entries()) {
    for (const later of open.slice(index)) await expect(later).toBeVisible();
    await page.keyboard.press("Escape");
    await expect(thing).toBeHidden();
  }

  await button(page, "Settings").click();
  await page.mouse.click(5, PHONE.height - 5);
  await expect(page.locator("#settings")).toBeHidden();
});

test("a double tap on a square plays it, and draws no complaint", async ({ page }) => {
  await openGame(page, { opponent: "local" });
  await doubleTap(page.locator('[data-square="f5"]'));
  await expect(page.locator("#status h2")).toHaveText("White to move");
  expect(await page.locator("#toast").textContent()).toBe("");
});
