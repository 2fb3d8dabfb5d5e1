import { readFile } from "node:fs/promises";
import { expect, expectAccessible, square, squaresWith, test } from "./support/fixtures.js";
import { button, play, playAll } from "./support/games.js";
import { endgameBlunder, expectBoard, frameAfter, TO_AN_ENDGAME } from "./support/study.js";

test("every legal square gets a value, and a link reproduces variations and overlays", async ({
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto("/analysis");
  await playAll(page, "f5d6c3");
  await page.getByRole("button", { name: "1 f5" }).click();
  await playAll(page, "f6e6");
  await expect(page.getByRole("group", { name: "Variation" })).toHaveText("2 f63 e6");
  const frame = await frameAfter(page, "f5f6e6");
  await expect
    .poll(async () => (await squaresWith(page, "[data-labelled]")).sort())
    .toEqual(Object.keys(frame.flips).sort());
  await page.getByRole("button", { name: "Frontier" }).click();
  await button(page, "Share").click();
  await page.getByRole("button", { name: "Copy the link" }).click();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(new URL(link).search).toBe("?moves=f5d6c3&line=1f6e6&at=1f6e6&show=frontier");

  await page.goto(link);
  await expectBoard(page, frame.board);
  await expect(page.locator('.mark[data-kind="frontier"]')).toHaveCount(7);
  await page.getByRole("switch", { name: "Engine" }).uncheck();
  await expect(page.locator("[data-labelled]")).toHaveCount(0);
  await button(page, "Rotate the board").dblclick();
  await expect(page).toHaveURL(/\?moves=c4e3f6&line=1c3d3&at=1c3d3/);
  await button(page, "Make main line").click();
  await expect(page).toHaveURL(/\?moves=c4c3d3&line=1e3f6&show/);
  await button(page, "Delete from this move").click();
  await expect(page.locator("#tree button")).toHaveCount(4);
  await page.goBack();
  await expect(page.locator("#tree button")).toHaveCount(5);
  await button(page, "Mirror the board").click();
  await expect(page).toHaveURL(/moves=f4f3e3&line=1d3c6/);
});

test("an endgame is solved, downloaded and played on against the bot", async ({ page }) => {
  const { position, best } = await endgameBlunder(page);
  await page.goto(`/analysis?moves=${TO_AN_ENDGAME}&black=Ann`);
  await expect(square(page, best)).toHaveAccessibleName(/exact, best/);
  await expect(page.locator("#engine h2")).toContainText("with perfect play");
  await expectAccessible(page);

  await button(page, "Share").click();
  const saving = page.waitForEvent("download");
  await page.getByRole("link", { name: "PGN" }).click();
  const file = await saving;
  expect(file.suggestedFilename()).toBe("outflank-analysis.pgn");
  const pgn = await readFile(await file.path(), "utf8");
  const { games } = await (await page.request.post("/api/read", { data: pgn })).json();
  expect(games).toMatchObject([{ moves: TO_AN_ENDGAME, black: "Ann" }]);

  await page.keyboard.press("Escape");
  await button(page, "Play on").click();
  await page.getByRole("button", { name: "Play the bot" }).click();
  await expect(page.locator("#status h2")).toHaveText("Your move");
  await expectBoard(page, position.slice(0, 64));
});

test("bad text stays as typed beside the reader's message, and a dropped file offers its games", async ({
  page,
}) => {
  await page.goto("/analysis?moves=f5h8");
  const [text, message] = [page.getByLabel("paste a game"), page.locator("#import-error")];
  await expect(text).toHaveValue("f5h8");
  await expect(message).toContainText("h8");

  const typed = "  F5 d6\n a1 ";
  await text.fill(typed);
  await button(page, "Analyse").click();
  await expect(message).toContainText("a1");
  await expect(text).toHaveValue(typed);
  await expectAccessible(page);

  const dataTransfer = await page.evaluateHandle(() => {
    const data = new DataTransfer();
    data.items.add(new File(["f5d6c3\nf5a1\nf5f6e6f4\n"], "club.txt"));
    return data;
  });
  await page.locator("reversi-board").dispatchEvent("drop", { dataTransfer });
  await expect(page.locator("#import-games button")).toHaveCount(2);
  await expect(message).toContainText(/line 2/i);
  await page.getByRole("button", { name: "2. f5 f6 e6 f4" }).click();
  await expectBoard(page, (await frameAfter(page, "f5f6e6f4")).board);
  await button(page, "Review").click();
  await expect(page).toHaveURL("/review?moves=f5f6e6f4");
});

test("a file of positions is listed by who is to move", async ({ page }) => {
  const { position, board } = await frameAfter(page, TO_AN_ENDGAME);
  const buffer = Buffer.from(`${(await frameAfter(page, "f5")).position};\n${position};\n`);
  await page.goto("/analysis");
  await expect(square(page, "f5")).toHaveAttribute("data-legal");
  await page.locator('[type="file"]').setInputFiles({ name: "two.obf", mimeType: "text/plain", buffer });
  await expect(page.locator("#import-games h3")).toHaveText("2 positions: choose one");
  await expect(page.locator("#import-games button").first()).toHaveText("1. White to move59 empty squares");
  await page.getByRole("button", { name: "12 empty squares" }).click();
  await expectBoard(page, board);
});

test("a position is set up disc by disc", async ({ page }) => {
  await page.goto("/analysis");
  await expect(square(page, "f5")).toHaveAttribute("data-legal");
  await button(page, "Set up").click();
  await button(page, "Clear the board").click();
  await square(page, "b1").click();
  await page.getByRole("radio", { name: "White discs" }).check();
  for (const name of ["a1", "h8", "h8"]) await square(page, name).click();
  await page.getByRole("radio", { name: "White to move" }).check();
  await expectAccessible(page);
  await button(page, "Analyse this position").click();
  await expect(square(page, "c1")).toHaveAccessibleName(/\+64 exact/);
  await play(page, "c1");
  await expect(page.locator("#engine")).toContainText("White wins, 3–0 (tournament score 64–0)");
});
