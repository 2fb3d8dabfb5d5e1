// What a player does, in each language and on a phone: no English is left, nothing overflows, and axe is clean.
import { expect, expectAccessible, PHONE, square, squaresWith, test } from "./support/fixtures.js";
import { openGame, play } from "./support/games.js";
import { expectWhole, foreignOn, overflowing, TRANSLATIONS } from "./support/languages.js";
import { endgameBlunder } from "./support/study.js";

/** @import { Page } from "@playwright/test" */

// On the shared server, other tests' players would be listed, and their names taken for English.
test.use({ serverGroup: "translations" });

for (const tag of TRANSLATIONS) {
  /** Checks the page once a part is on show. @param {Page} page @param {string} part */
  const check = async (page, part) => {
    await expect(page.locator(part).first()).toBeVisible();
    await expectWhole(page, tag, ["Ada", "Bob"]);
  };

  test.describe(tag, () => {
    test.use({ locale: tag, viewport: PHONE });

    test("the checks find English and overflow", async ({ page }) => {
      await page.goto("/no/such/page");
      await check(page, "h1");
      await page.locator("h1").evaluate((heading) => {
        heading.textContent = "Nothing on this square, nor on the next";
        heading.style.whiteSpace = "nowrap";
      });
      expect(await foreignOn(page, tag)).toEqual(["Nothing on this square, nor on the next"]);
      expect(await overflowing(page)).toContain("the page");
    });

    test("playing a game and reviewing it", async ({ page }) => {
      await page.goto("/");
      await page.locator('[data-opens="settings"]').click();
      await check(page, "#settings");
      await expectAccessible(page);

      const { position, blunder, best } = await endgameBlunder(page);
      await openGame(page, { opponent: "bot", name: "Ada", start: position, color: blunder.color });
      await page.locator("#hint").click();
      await check(page, "#advice h3");
      await play(page, blunder.square);
      await page.locator("#resign").click();
      await check(page, "#prompt .danger");
      await page.locator("#prompt .danger").click();
      await check(page, '#prompt a[href$="/review"]');
      await expectAccessible(page);

      await page.locator('#prompt a[href$="/review"]').click();
      await check(page, ".figures");
      await page.locator(".turning-point").first().click();
      await check(page, ".reasons button");
      await expectAccessible(page);
      await page.locator("#summary-tab").click();
      await page.locator("#retry-offers button").first().click();
      await play(page, best);
      await check(page, '#exercise .outcome[data-tone="good"]');
      for (const [address, part] of Object.entries({
        "/habits": "#next h3",
        "/puzzles": "[data-legal]",
        "/analysis?moves=f5d6c3d3c4": ".engine-line",
        "/account": "main form",
        "/archive": "main form",
        "/studies": "h1",
        "/learn/openings/tiger": "h1",
        "/drill?opening=f5d6c3d3c4&color=black": "[data-legal]",
      })) {
        await page.goto(address);
        await check(page, part);
      }
    });

    test("doing a lesson", async ({ page }) => {
      await page.goto("/learn");
      await check(page, ".square");
      await page.locator('.lesson-card a[href="/learn/x-and-c-squares"]').click();
      await page.locator('.diagram [data-action="next"]').first().click();
      for (const [number, answer] of ["d2", "d3", "g7"].entries()) {
        const exercise = page.locator(`#position-${number + 1}`);
        await exercise.locator("[data-legal]").first().waitFor();
        const wrong = (await squaresWith(exercise, "[data-legal]")).find((name) => name !== answer);
        await square(exercise, wrong ?? "").click();
        await check(page, `#position-${number + 1} .notice[data-tone="bad"]`);
        await exercise.locator('[data-action="retry"]').click();
        await exercise.locator('[data-action="hint"]').click();
        await square(exercise, answer).click();
        await expect(exercise.locator(".badge")).toBeVisible();
      }
      await check(page, '#position-3 .notice[data-tone="good"]');
      await expectAccessible(page);

      await page.goto("/learn/glossary#wedge");
      await check(page, "h2#wedge");
      // Progress is the same in every language.
      await page.goto("/learn?lang=en");
      await expect(page.locator("#progress-text")).toContainText("1 of");
    });

    test("joining a tournament", async ({ page, request }) => {
      const data = { name: "Ada", system: "swiss", rounds: 1, venue: "online" };
      const { code, token } = await (await request.post("/api/tournaments", { data })).json();
      const [address, headers] = [`/api/tournaments/${code}`, { Authorization: `Bearer ${token}` }];
      await expect(await request.post(`${address}/players`, { headers, data: { name: "Ada" } })).toBeOK();

      await page.goto("/club");
      await check(page, "#seeks li");
      await page.locator("#tournament-code").fill(code);
      await page.keyboard.press("Enter");
      await page.locator("#own-name").fill("Ada");
      await page.keyboard.press("Enter");
      await check(page, "#joining .field-error:not(:empty)");
      await page.locator("#own-name").fill("Bob");
      await page.keyboard.press("Enter");
      await expect(page.locator("#own-part")).toContainText("Bob");
      await check(page, "#own-part");
      await expectAccessible(page);

      await expect(await request.post(`${address}/rounds`, { headers, data: {} })).toBeOK();
      await check(page, ".game-board .square");
    });
  });
}
