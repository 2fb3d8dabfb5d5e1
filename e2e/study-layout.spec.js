// The study pages and the lessons on small screens, with long names and with large text.
import { expect, PHONE, test } from "./support/fixtures.js";
import { button, DRAWN, listedMoves } from "./support/games.js";
import { endgameBlunder, frameAfter, TO_AN_ENDGAME } from "./support/study.js";

/** @import { Locator, Page } from "@playwright/test" */

/** What a 1366×768 screen leaves to the page. */
const LAPTOP = { width: 1366, height: 650 };
const LONG = "W".repeat(60);

/** The review of an endgame in which each side plays its first legal move. @param {Page} page */
async function badEndgame(page, details = {}) {
  const { position: start, blunder } = await endgameBlunder(page);
  let moves = blunder.square;
  for (;;) {
    const [next] = Object.keys((await frameAfter(page, moves, start)).flips);
    if (!next) break;
    moves += next;
  }
  return `/review?${new URLSearchParams({ start, moves, ...details })}`;
}

/** Waits until nothing lies over a part, and no fold hides it. @param {Locator} part */
function expectUncovered(part) {
  const uncovered = () =>
    part.evaluate((element) => {
      const { left, top, bottom } = element.getBoundingClientRect();
      return [top + 2, bottom - 2].every((y) => element.contains(document.elementFromPoint(left + 12, y)));
    });
  return expect.poll(uncovered).toBe(true);
}

test("on a phone, a move chosen in the list brings its verdict out from under the board", async ({
  page,
}) => {
  await page.setViewportSize(PHONE);
  await page.goto(`${await badEndgame(page)}#move=2`);
  await expect(page.locator("#retry-offers > *")).not.toHaveCount(0);
  await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  await listedMoves(page).first().click();
  await expect(page.locator("#verdict h2")).toContainText("Blunder");
  for (const part of ["#verdict h2", "#verdict .reasons p", "reversi-board"])
    await expectUncovered(page.locator(part).first());
});

test("on a phone, the way back from a line is in sight wherever the page is scrolled", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await page.goto(`${await badEndgame(page)}#move=1`);
  await page.locator(".line-play").last().click();
  for (const top of [0, 10_000]) {
    await page.evaluate((y) => scrollTo(0, y), top);
    await expect(button(page, "Back to the game")).toBeInViewport({ ratio: 1 });
    await expectUncovered(button(page, "Back to the game"));
  }
});

test("on a laptop, the turning points and the retry are in sight", async ({ page }) => {
  await page.setViewportSize(LAPTOP);
  await page.goto(await badEndgame(page));
  await expect(page.locator(".turning-point").first()).toBeVisible();
  for (const part of await page.locator(".turning-point, #retry-offers > *").all())
    await expectUncovered(part);
});

test("on a laptop, the whole analysis panel is in sight with the explorer open", async ({ page }) => {
  await page.setViewportSize(LAPTOP);
  await page.goto("/analysis?moves=f5d6c3&explorer=open");
  for (const part of [".engine-line", ".explorer-moves", "#tree", ".actions"])
    await expect(page.locator(part).first()).toBeInViewport({ ratio: 1 });
  const places = () =>
    page.locator("#tools > *").evaluateAll((all) => all.map((part) => part.getBoundingClientRect().toJSON()));
  const before = await places();
  await page.keyboard.press("Home");
  await expect(page.locator(".explorer-moves tbody th")).toHaveCount(1);
  expect(await places()).toEqual(before);
});

test("the graph's key lies beside the plot", async ({ page }) => {
  await page.setViewportSize(PHONE);
  const { position: start } = await frameAfter(page, TO_AN_ENDGAME);
  await page.goto(`/review?${new URLSearchParams({ start, moves: DRAWN.slice(TO_AN_ENDGAME.length) })}`);
  const [plot, black, white] = await Promise.all(
    [
      page.locator("#graph svg").first(),
      ...["Black", "White"].map((side) => page.getByTitle(`${side} is better`)),
    ].map(async (part) => (await part.boundingBox()) ?? { x: 0, y: 0, width: 0, height: 0 }),
  );
  if (!plot || !black || !white) throw new Error("The graph lacks a part");
  expect(black.y + black.height).toBeLessThanOrEqual(white.y);
  expect(Math.max(black.x + black.width, white.x + white.width)).toBeLessThanOrEqual(plot.x);
});

/** What sticks out of its card or of the page, unless something clips it on purpose. @param {Page} page */
const overflowing = (page) =>
  page.evaluate(() =>
    [...document.querySelectorAll("main *:not(svg *, reversi-board *)")].flatMap((element) => {
      // A bar that is fixed to the screen has left its card.
      const card = element.closest("#line-banner") ? null : element.parentElement?.closest(".card");
      const frame = card ?? document.documentElement;
      for (let outer = element.parentElement; outer && outer !== frame; outer = outer.parentElement)
        if (/hidden|clip/.test(getComputedStyle(outer).overflowX)) return [];
      const [own, limit] = [element.getBoundingClientRect(), frame.getBoundingClientRect()];
      const { overflowX, clipPath } = getComputedStyle(element);
      const spills = overflowX === "visible" && clipPath === "none" && element.scrollWidth > limit.width + 1;
      const out = own.width > 1 && (own.right > limit.right + 1 || own.left < limit.left - 1);
      return spills || out ? [element.outerHTML.slice(0, 90)] : [];
    }),
  );

for (const [device, viewport, fontSize] of /** @type {const} */ ([
  ["phone", PHONE, 16],
  ["phone", PHONE, 28],
  ["laptop", LAPTOP, 28],
])) {
  test(`long names and text of ${fontSize} px stay inside their cards on a ${device}`, async ({ page }) => {
    await page.setViewportSize(viewport);
    const browser = await page.context().newCDPSession(page);
    await browser.send("Page.enable");
    await browser.send("Page.setFontSizes", { fontSizes: { standard: fontSize } });
    /** @param {string} awaited */
    async function check(awaited) {
      await expect(page.locator(awaited).first()).toBeVisible();
      expect.soft(await overflowing(page), awaited).toEqual([]);
    }

    const review = await badEndgame(page, { black: LONG, white: LONG, event: LONG });
    await page.goto(review);
    await check(".figures");
    await page.locator(".turning-point").first().click();
    await check(".valued-line");
    await page.locator(".line-play").first().click();
    await check("#line-banner");
    await button(page, "Summary").click();
    for (const side of ["Black", "White"]) await page.getByRole("radio", { name: side }).check();
    await page.goto("/habits");
    await page.getByText("The games counted").click();
    await check("#games li");

    await page.goto(`${review.replace("review", "analysis")}&at=0&comment=1:${LONG}&line=${LONG}`);
    await check(".engine-line");
    await button(page, "Import").click();
    await page.getByLabel("paste a game").fill(`[Black "${LONG}"]\n1. f5 *\n\n[Event "${LONG}"]\n1. d3 *`);
    await button(page, "Analyse").click();
    await check("#import-games button");
    await button(page, "Set up").click();
    await check("#setup");

    await page.goto("/puzzles");
    await button(page, "Show the answer").click();
    await check(".valued-line");
    for (const address of ["/learn", "/learn/corners", "/learn/glossary"]) {
      await page.goto(address);
      await check("h1");
    }
  });
}

test("a lesson does not move when its boards are drawn", async ({ page }) => {
  const places = () =>
    page
      .locator(".lesson > *, .lesson-card")
      .evaluateAll((all) => all.map((part) => Math.round(part.getBoundingClientRect().bottom)));
  for (const viewport of [PHONE, LAPTOP]) {
    await page.setViewportSize(viewport);
    for (const address of ["/learn", "/learn/edges"]) {
      await page.route("**/js/learn/*.js", (route) => route.abort());
      await page.goto(address);
      await expect(page.locator(".square")).toHaveCount(0);
      const before = await places();
      await page.unrouteAll();
      await page.reload();
      await expect(page.locator(".square").first()).toBeVisible();
      expect(await places()).toEqual(before);
    }
  }
});
