import { expect, expectAccessible, PHONE, square, test } from "./support/fixtures.js";
import { button, DRAWN, listedMoves, openGame, play, playToTheEnd, WIPE_OUT } from "./support/games.js";
import {
  endgameBlunder,
  expectBoard,
  frameAfter,
  reviewedMoves,
  solvePuzzle,
  TO_AN_ENDGAME,
} from "./support/study.js";

test("play a game, review it, retry a mistake, read the lesson, paste a PGN and solve a puzzle", async ({
  page,
}) => {
  // The game opens with a proved blunder, so there is a mistake with a reason whatever the bot plays.
  const { position, blunder } = await endgameBlunder(page);
  const code = await openGame(page, { opponent: "bot", start: position, color: blunder.color });
  await play(page, blunder.square);
  await playToTheEnd(page);
  await page.getByRole("link", { name: "Review" }).click();
  const retry = page.locator("#result + *").getByRole("button", { name: "Retry your mistakes" });
  await expect(retry).toBeVisible();
  await expect(page.locator("#occasion")).toBeEmpty();
  await expectAccessible(page);

  const moves = await reviewedMoves(page, code);
  const mistakes = moves.filter(
    ({ color, grade }) => color === blunder.color && /mistake|blunder/.test(grade),
  );
  await expect(retry).toHaveText(`Retry your mistakes (${mistakes.length})`);
  const counted = await page
    .locator('[data-figure="mistakes"], [data-figure="blunders"]')
    .locator(blunder.color === "black" ? "td:first-of-type" : "td:last-of-type")
    .allTextContents();
  expect(Number(counted[0]) + Number(counted[1])).toBe(mistakes.length);

  await retry.click();
  const exercise = page.locator("#exercise");
  await expect(page.locator("#retry-progress")).toHaveText(`Mistake 1 of ${mistakes.length} · move 1`);
  await play(page, blunder.best.at(-1) ?? "");
  await expect(exercise).toContainText("is right");
  await expectAccessible(page);
  await exercise.getByRole("link", { name: "Lesson:" }).first().click();
  await expect(page).toHaveURL(`/learn/${blunder.reasons[0]?.lesson.slug}`);
  await expect(page.locator("main reversi-board").first()).toBeVisible();

  const pgn = await (await page.request.get(`/api/games/${code}/download?format=pgn`)).text();
  await page.getByRole("link", { name: "Analysis", exact: true }).click();
  await page.getByLabel("paste a game").fill(pgn);
  await button(page, "Analyse").click();
  await expect(page.locator("#tree button")).toHaveCount(moves.length);
  await expectAccessible(page);

  await page.getByRole("link", { name: "Puzzles", exact: true }).click();
  await solvePuzzle(page);
  await expect(page.locator("#solved")).toHaveText("1");
  await expectAccessible(page);
});

test("a blunder is explained, marked and compared with the best line, also on a phone", async ({ page }) => {
  const { position, blunder, best } = await endgameBlunder(page);
  await page.setViewportSize(PHONE);
  await page.emulateMedia({ colorScheme: "dark" });
  await page.goto(
    `/review?${new URLSearchParams({ start: position, moves: blunder.square, black: "<i>Ann</i>" })}#move=1`,
  );
  const verdict = page.locator("#verdict");
  await expect(verdict.locator("h2")).toHaveText(`Move 1: ${blunder.square} Blunder`);
  await expect(verdict.locator("h2")).toBeInViewport();
  await expect(verdict).toContainText(blunder.comment);
  await expect(page.locator(".tally")).toContainText("<i>Ann</i>");
  await expect(square(page, blunder.square)).toHaveAccessibleName(/bad move/);
  await expect(square(page, best)).toHaveAccessibleName(/good move/);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
  await expectAccessible(page);

  for (const [name, line] of Object.entries({ Played: blunder.line, Best: blunder.best_line })) {
    await verdict
      .getByRole("group", { name: `${name} line` })
      .locator("[data-color]")
      .nth(1)
      .click();
    await expectBoard(page, (await frameAfter(page, line.slice(0, 2).join(""), position)).board);
    await page.keyboard.press("ArrowRight");
    await expectBoard(page, (await frameAfter(page, line.slice(0, 3).join(""), position)).board);
  }
  await button(page, "Show me").first().click();
  await page.locator("#line-name", { hasText: blunder.reasons[0]?.lesson.title }).waitFor();
  await page.keyboard.press("End");
  await expectBoard(page, (await frameAfter(page, blunder.reasons[0]?.line.join("") ?? "", position)).board);
  await expect(page.locator(".mark").first()).toBeVisible();
  await button(page, "Back to the game").click();
  await expectBoard(page, (await frameAfter(page, blunder.square, position)).board);
});

test("a retry keeps the answer back, and the mistake returns at growing intervals", async ({ page }) => {
  const { position, blunder, best } = await endgameBlunder(page);
  await page.goto(`/review?${new URLSearchParams({ start: position, moves: blunder.square })}`);
  await page.locator(`#side [value="${blunder.color}"]`).check();
  await button(page, "Retry your mistakes (1)").click();
  await page.goBack();
  await expect(page.locator("#result")).toBeVisible();
  await page.locator("#moves-tab").click();
  const atMove = page.url();
  await page.goForward();
  await expect(page.locator("#retry")).toBeVisible();
  await page.goBack();
  await expect(page.locator("#retry")).toBeHidden();
  await expect(page.locator("#moves")).toBeVisible();
  await expect(page).toHaveURL(atMove);

  // As Safari does after many quick changes.
  await page.evaluate(() => {
    history.pushState = () => {
      throw new DOMException("Too many", "SecurityError");
    };
  });
  await page.locator("#summary-tab").click();
  await button(page, "Retry your mistakes (1)").click();
  await play(page, blunder.square);
  await expect(page.locator("#exercise h2")).toHaveText(`Not ${blunder.square}`);
  // The opponent may well reply on that square, so only the sentence has to keep it back.
  await expect(page.locator("#exercise h2 + p")).not.toContainText(best);
  await expect(page.locator('.mark[data-kind="good"]')).toHaveCount(0);
  await button(page, "Try again").click();
  await play(page, best);
  await button(page, "Finish").click();
  await expect(page.locator("#exercise h2")).toHaveText("You found 0 of 1 at the first try");

  await page.goto("/puzzles?mistakes");
  await expect(page.locator("#exercise")).toContainText("comes back in 10 minutes");
  let now = Date.now();
  for (const wait of ["in 1 day", "in 3 days"]) {
    now += 25 * 3_600_000;
    await page.clock.setFixedTime(now);
    await page.getByRole("link", { name: "My mistakes" }).click();
    await expect(page.locator("#due")).toHaveText("1");
    await play(page, best);
    await button(page, "Next mistake").click();
    await expect(page.locator("#exercise")).toContainText(`comes back ${wait}`);
  }
});

test("the graph moves the board, a given opening is not blamed, and a wipe-out is 64", async ({ page }) => {
  await page.goto(`/review?moves=${WIPE_OUT}&prescribed=8`);
  await expect(page.locator("#retry-offers")).toContainText("nothing to retry");
  const graph = page.getByRole("slider");
  await expect(graph).toHaveAttribute("aria-valuetext", /Black wins by 64/);
  const width = (await graph.boundingBox())?.width ?? 0;
  await graph.click({ position: { x: width / 3, y: 20 } });
  await expectBoard(page, (await frameAfter(page, WIPE_OUT.slice(0, 6))).board);
  await expect(listedMoves(page).nth(7)).toContainText("given");
  await page.keyboard.press("ArrowRight");
  await page.reload();
  await expect(graph).toHaveAttribute("aria-valuenow", "4");
});

test("a review that cannot be had says why, and one that breaks off can be tried again", async ({ page }) => {
  const code = await openGame(page, { opponent: "local", moves: "f5" });
  await expect(button(page, "Hint")).toHaveCount(0);
  await page.goto(`/g/${code}/review`);
  await expect(page.locator("#findings")).toContainText("until it is over");
  await page.goto("/review?moves=f5a1");
  await expect(page.locator("#findings")).toContainText("Move 2");

  await page.route(
    "**/api/review",
    async (route) => {
      const [game, first] = (await (await route.fetch()).text()).split("\n");
      await route.fulfill({ body: `${game}\n${first}\n` });
    },
    { times: 1 },
  );
  const { position } = await frameAfter(page, TO_AN_ENDGAME);
  await page.goto(
    `/review?${new URLSearchParams({ start: position, moves: DRAWN.slice(TO_AN_ENDGAME.length) })}`,
  );
  await expect(page.locator("#findings")).toContainText("connection to the server was lost");
  await expect(page.locator(".move-note")).toHaveCount(1);
  await button(page, "Try again").click();
  await expect(page.getByRole("table")).toBeVisible();
  await expect(page.locator(".move-note")).toHaveCount(10);
});

test("against the bot, a hint names the best move and the coach takes a blunder back", async ({ page }) => {
  const { position, blunder, best } = await endgameBlunder(page);
  await openGame(page, { opponent: "bot", start: position, color: blunder.color });
  await button(page, "Hint").click();
  const advice = page.getByRole("region", { name: "Coach" });
  await expect(advice).toContainText(`Try ${best}`);
  await expect(square(page, best)).toHaveAccessibleName(/hint/);

  await button(page, "Coach").click();
  await play(page, blunder.square);
  await expect(advice).toContainText(`${blunder.square} was a blunder`);
  await expect(page.locator("#status h2")).toHaveText("Your move");
  await expectAccessible(page);
  await button(page, "Take it back").click();
  await expectBoard(page, position.slice(0, 64));
  await expect(advice).toBeHidden();

  const reasons = [{ ...blunder.reasons[0], kind: "gives_corner" }];
  await page.route("**/verdict", (route) =>
    route.fulfill({ json: { ...blunder, grade: "mistake", reasons } }),
  );
  await play(page, blunder.square);
  await expect(advice).toContainText(`${blunder.square} was a mistake`);
  await button(page, "Play on").click();
  await expect(page.locator(".mark")).toHaveCount(0);
});

test("the coach's terms link to entries of the glossary", async ({ page }) => {
  await page.goto("/learn/glossary");
  const { anchors, html } = await page.evaluate(async (module) => {
    /** @type {typeof import("../crates/server/assets/js/study/guide-links.js")} */
    const { TERMS, sentence } = await import(module);
    return { anchors: Object.keys(TERMS), html: sentence("<It> is an X-square.").innerHTML };
  }, "/assets/any/js/study/guide-links.js");
  expect(html).toBe('&lt;It&gt; is an <a href="/learn/glossary#x-square" target="_blank">X-square</a>.');
  for (const anchor of anchors) await expect(page.locator(`h2#${anchor}`)).toHaveCount(1);
});
