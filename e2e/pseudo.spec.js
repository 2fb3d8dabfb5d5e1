// In the pseudo-language, no state of the front page, the game page or a problem page shows English.
import { expect, square, test } from "./support/fixtures.js";
import { listedMoves, openGame, play, playAll, TO_A_PASS, WIPE_OUT } from "./support/games.js";
import { englishOn, expectNoEnglish, PSEUDO } from "./support/pseudo.js";
import { endgameBlunder } from "./support/study.js";

/** @import { Page } from "@playwright/test" */

test.use(PSEUDO);

/** Checks the page once `selector` has some text. @param {Page} page @param {string} selector */
async function check(page, selector) {
  await expect(page.locator(selector).first()).toContainText(/\S/);
  await expectNoEnglish(page, { allow: ["Ada", '"start"'], except: "[data-lesson-text]" });
}

test("the check finds English wherever it hides", async ({ page }) => {
  await page.goto("/no/such/page");
  await page.evaluate(() => {
    document.title = "In the title";
    document.querySelector("dialog")?.append("Out of sight");
    document.querySelector("h1")?.setAttribute("aria-label", "Only spoken");
    document.querySelector("main")?.append("Ada f5d6 K7MW3P");
  });
  expect(await englishOn(page, { allow: ["Ada"] })).toEqual(["In the title", "Out of sight", "Only spoken"]);
});

test("the front page, its faults and the problem pages", async ({ page }) => {
  for (const address of ["/no/such/page", "/g/AAAAAA", "/g/%FF", "/?start=a&start=b", "/?moves=f5"]) {
    await page.goto(address);
    await check(page, "h1");
  }
  for (const text of ["f5 a1", "f5d6\n\nf5f6", "?"]) {
    await page.locator("textarea").fill(text);
    await page.locator('[value="local"]').click();
    await check(page, "#start-error");
  }
  await page.locator('[value="custom"]').check();
  await page.locator('[name="minutes"]').fill("0");
  await check(page, "#clock-error");
  for (const code of ["?", "CCCCCC", "offline"]) {
    if (code === "offline") await page.context().setOffline(true);
    await page.locator("#room-code").fill(code);
    await page.keyboard.press("Enter");
    await check(page, "#join-error");
  }
});

test("a game at one screen, from a pass to the front page's lists", async ({ page }) => {
  await openGame(page, { opponent: "local", moves: WIPE_OUT.slice(0, -2) });
  await play(page, "c5");
  await check(page, "#prompt a");
  await openGame(page, { opponent: "local", clock: { initial: 1, increment: 0 } });
  await playAll(page, "f5d6");
  await check(page, "#prompt a");
  await openGame(page, { opponent: "bot" });
  await check(page, "#status h2");
  await openGame(page, { opponent: "friend" });
  await openGame(page, { opponent: "local" });
  await playAll(page, `${TO_A_PASS}e3`);
  await square(page, "a8").click();
  await check(page, "#toast");
  await page.locator("#undo").click();
  await expect(listedMoves(page)).toHaveCount(8);
  await page.locator("#draw").click();
  await page.locator('[data-step="first"]').click();
  await page.locator('[data-opens="share"]').click();
  await page.context().grantPermissions(["clipboard-write"]);
  await page.locator("#copy-seat").click();
  await check(page, "#prompt p");

  await page.goto("/");
  await page.locator("#more-games").click();
  await check(page, "#recent a");
  await page.locator("#unfinished .icon-button").first().click();
  await check(page, "#unfinished li > p");
});

test("a game against the bot, with a hint and a warning", async ({ page }) => {
  const { position, blunder } = await endgameBlunder(page);
  await openGame(page, { opponent: "bot", name: "Ada", start: position, color: blunder.color });
  await page.locator("#hint").click();
  await check(page, "#advice h3");
  await page.locator("#coach").click();
  await play(page, blunder.square);
  await check(page, '#advice[data-kind="warning"] h3');
  await page.locator("#resign").click();
  await page.locator("#prompt .danger").click();
  await check(page, "#prompt a");
});

test("a game between friends, with offers, a spectator and a claim", async ({ page: host, openBrowser }) => {
  const [guest, spectator] = [await openBrowser(PSEUDO), await openBrowser(PSEUDO)];
  const code = await openGame(host, {
    opponent: "friend",
    name: "Ada",
    clock: { initial: 600, increment: 5 },
  });
  await check(host, "#invite .room-terms span");
  await guest.goto(`/g/${code}`);
  await check(guest, "#join h2");
  await guest.locator("#join .primary").click();
  await play(host, "f5");
  await play(guest, "d6");
  await spectator.goto(`/g/${code}`);
  await check(spectator, "#spectators:not([hidden])");
  await host.locator("#draw").click();
  await guest.locator("#undo").click();
  for (const page of [host, guest]) await check(page, "#prompt .prompt + .prompt");
  await guest.locator("#prompt .primary + button").click();
  await check(host, "#toast");

  await host.locator("#prompt .primary + button").click();
  await expect(host.locator("#prompt")).toBeHidden();
  await guest.close();
  await play(host, "c3");
  await host.locator("#prompt .primary").click();
  await host.locator('#prompt a[href$="/review"]').waitFor();
  await host.locator("#prompt .primary").click();
  await check(host, "#prompt p");
  await host.route("**/api/**", (route) => route.fulfill({ status: 500 }));
  await host.locator("#prompt button").click();
  await expect(host.locator("#toast")).toContainText("500");
  await check(host, "#toast");
});
