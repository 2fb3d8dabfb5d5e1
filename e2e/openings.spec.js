import { execFile } from "node:child_process";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, expectAccessible, PHONE, square, squaresWith, test } from "./support/fixtures.js";
import { button } from "./support/games.js";
import { expectStanding, scriptsOf } from "./support/offline.js";
import { expectNoEnglish, PSEUDO } from "./support/pseudo.js";
import { binary } from "./support/server.js";

/** @import { Page } from "@playwright/test" */

const PLAYERS = ["Müller Zoé", "Ann", "Bob"];
/** Black, White, Black's discs and the moves. */
const YEAR = /** @type {const} */ ([
  [0, 1, 40, "f5d6c3d3c4f4f6f3e6e7"],
  [0, 2, 32, "f5d6c3d3c4f4f6g5e6d7"],
  [0, 1, 20, "f5f6e6f4e3c5c4e7"],
  [1, 0, 10, "f5d6c5f4e3c6d3f6"],
]);

/** @param {number} games @param {number} names */
const header = (games, names) =>
  Buffer.from([20, 20, 1, 1, games % 256, games >> 8, 0, 0, names, 0, 2019 % 256, 2019 >> 8, 8, 0, 24, 0]);

/** @param {string[]} names @param {number} width */
const nameFile = (names, width) =>
  Buffer.concat([
    header(0, names.length),
    ...names.map((name) => Buffer.from(name.padEnd(width, "\0"), "latin1")),
  ]);

/** Writes a year as WTHOR does. @param {string} folder @param {readonly (typeof YEAR)[number][]} games */
async function writeYear(folder, games) {
  const records = games.map(([black, white, discs, moves]) => {
    const squares = (moves.match(/../g) ?? []).map((name) => 10 * Number(name[1]) + name.charCodeAt(0) - 96);
    return Buffer.concat([Buffer.from([0, 0, black, 0, white, 0, discs, discs, ...squares])], 68);
  });
  const files = {
    "WTH_2019.wtb": Buffer.concat([header(games.length, 0), ...records]),
    "WTHOR.JOU": nameFile(PLAYERS, 20),
    "WTHOR.TRN": nameFile(["Café Open"], 26),
  };
  await mkdir(folder, { recursive: true });
  for (const [name, bytes] of Object.entries(files)) await writeFile(join(folder, name), bytes);
  return Object.keys(files).map((name) => join(folder, name));
}

/** @param {{ database: string }} server @param {string[]} args */
const outflank = ({ database }, ...args) => promisify(execFile)(binary, [...args, "--database", database]);

/** @param {Page} page @param {string} name */
const link = (page, name) => page.getByRole("link", { name, exact: true });

/** Plays a move in a drill, once it asks for one after these. @param {Page} page @param {string} played @param {string} name */
async function answer(page, played, name) {
  await expect(page.locator("#played")).toHaveText(played);
  await expect(button(page, "Show the answer")).toBeVisible();
  await square(page, name).click();
}

/** @param {Page} page @param {string} text */
async function comment(page, text) {
  await button(page, "Comment on this move").click();
  await page.getByRole("textbox", { name: "Comment on this move" }).fill(text);
  await button(page, "Done").click();
}

/** @param {Page} page @param {string} name */
async function saveAs(page, name) {
  await button(page, "Study").click();
  await page.getByRole("textbox", { name: "Name" }).fill(name);
  await page.keyboard.press("Enter");
  await expect(page.locator("#study-is-saved")).toBeVisible();
}

test.afterEach(({ server }) => outflank(server, "collections", "--remove", "WTHOR").catch(() => {}));

test("an imported player's favourite line becomes a study, and a drill", async ({ page, server }, info) => {
  await page.setViewportSize(PHONE);
  await page.goto("/analysis?explorer=open");
  await expect(page.getByText("This site has no tournament archive yet")).toBeVisible();
  await expect(page.locator(".explorer-moves tbody th")).toHaveText(["f5"]);
  await expect(page.locator(".explorer-moves thead th")).toHaveText(["Move", "Book"]);
  await writeYear(info.outputPath("wthor"), YEAR);
  await outflank(server, "import", info.outputPath("wthor"));

  await link(page, "Search games").click();
  await page.getByRole("textbox", { name: "Player" }).fill("zoe MULL");
  await expect(page.locator("#names a")).toHaveText("Müller Zoé4 games");
  await expectAccessible(page);
  await page.locator("#names a").click();
  await expect(page.getByRole("region", { name: "As Black" })).toContainText("3 games, scoring 50%");
  await expectAccessible(page);
  await link(page, "Follow it in the explorer").click();
  await expect(page.locator("#filtered")).toHaveText("Müller Zoéas Black");
  await expect(page.locator(".explorer-moves tbody th")).toContainText(["f3 Comp'Oth", "g5 No-Kung"]);
  await expectAccessible(page);
  await button(page, "g5 No-Kung").click();
  await expect(page.locator("#explorer-count")).toHaveText("1 game");
  await page.locator(".explorer-moves tbody tr").first().click();
  await expect(page.locator("#opening")).toHaveText("Grouped No-Kung");
  await comment(page, "Stay in the centre");
  await button(page, "Draw arrows").click();
  for (const name of ["e6", "d7"]) await square(page, name).click();
  await saveAs(page, "Zoé's Tiger");
  await page.reload();
  await expect(page.locator(".drawings path")).toHaveCount(1);
  await expectAccessible(page);
  await button(page, "Share").click();
  const [download] = await Promise.all([page.waitForEvent("download"), link(page, "SGF").click()]);
  expect(await readFile(await download.path(), "utf8")).toMatch(
    /EV\[Zoé's Tiger].*AR\[e6:d7]C\[Stay in the centre]/,
  );
  await page.keyboard.press("Escape");

  await link(page, "Drill").click();
  await button(page, "Black").click();
  await answer(page, "", "d3");
  await answer(page, "f5 d6", "c5");
  await expect(page.locator("#exercise h2")).toHaveText("c5 is sound, but not in your repertoire");
  await answer(page, "f5 d6", "c7");
  await expect(page.locator("#exercise h2")).toHaveText("c7 is a poor move");
  await expect(page.locator("#exercise")).toContainText("After c7 it is White’s turn");
  await expect(page.locator("#standing")).toContainText("Misses still to learn: 1.");
  await expectAccessible(page);
  await answer(page, "f5 d6", "c3");
  await answer(page, "f5 d6 c3 d3", "c4");
  await answer(page, "f5 d6 c3 d3 c4 f4", "f6");
  await answer(page, "f5 d6 c3 d3 c4 f4 f6 g5", "e6");
  await expect(page.locator("#exercise")).toContainText("You missed 1 move");
  await expect(page.locator("#exercise")).toContainText("Stay in the centre");

  // The miss comes back after ten minutes, then after a day, and needs nothing from the database.
  await page.route(/api\/(studies|explorer)/, (route) => route.abort());
  await page.clock.setFixedTime(Date.now() + 11 * 60_000);
  await page.reload();
  await expect(page.locator("#exercise")).toContainText("You missed this one before");
  await answer(page, "f5 d6", "c3");
  await expect(button(page, "Next")).toBeVisible();
  await page.goto("/drill");
  await expect(page.locator("#exercise")).toContainText("No missed moves are dueThe next comes back on");
  await page.clock.setFixedTime(Date.now() + 25 * 3_600_000);
  await page.goto("/learn/openings");
  await expect(link(page, "Repeat 1 missed move")).toBeVisible();
});

test("a notable game's review says where it left known play", async ({ page, server }, info) => {
  await writeYear(info.outputPath("wthor"), [...YEAR]);
  await outflank(server, "import", info.outputPath("wthor"));
  await page.goto("/analysis?moves=f5&explorer=open&player=bob");
  await expect(page.locator(".explorer-moves tbody th b")).toHaveText(["d6", "f6", "f4"]);
  await expect(page.locator(".explorer-moves tbody td:nth-child(2)")).toHaveText(["1", "0", "0"]);
  await page.goto("/analysis?explorer=open&player=bobb");
  await expect(page.locator("#exploration > p")).toHaveText("No player has that name.");
  await page.goto("/archive/player?player=o");
  await expect(page.locator("#sides a")).toHaveText(["Müller Zoé", "Bob", "Search games"]);
  await page.goto("/analysis?moves=c4e3f4&explorer=open");
  await page.locator("#exploration .game-links a").click();
  await expect(page).toHaveURL(/review\?moves=c4e3f4c5d6f3e6c3&.*#move=3$/);
  await page.goto("/review?moves=f5d6c3d3c4f4d7b3&black=Cy");
  await expect(page.locator("#known-play p")).toHaveText(
    "Black left known play at move 7, with d7. Usual there: f6 (2 games).",
  );
  await link(page, "Explore that position").click();
  await expect(page.locator("#explorer-count")).toHaveText("2 games");
  await expect(page.locator(".tally")).toContainText("Cy");
  expect(await squaresWith(page, ':has([data-kind="region"])')).toEqual(["d7"]);
});

test("a study's tabs never overwrite each other, and a reader gets a copy", async ({
  page,
  context,
  openBrowser,
}) => {
  await page.goto("/analysis?moves=f5d6");
  await saveAs(page, "Notes");
  const [shared, other] = [page.url(), await context.newPage()];
  await other.goto(shared);
  await comment(page, "From the first tab");
  await expect(page.locator("#copy-study-link")).toContainText("without your changes");
  await button(page, "Save").click();
  await expect(page.locator("#study-is-saved")).toBeVisible();
  await comment(other, "From the second tab");
  await other.reload();
  await button(other, "Save").click();
  await expect(other.locator("#conflict")).toBeVisible();
  await expectAccessible(other);
  await button(other, "Open that version").click();
  await expect(other.locator(".tree-comment")).toHaveText("From the first tab");
  await other.goBack();
  await expect(other.locator(".tree-comment")).toHaveText("From the second tab");
  await button(other, "Save").click();
  await button(other, "Replace it with mine").click();
  await expect(other.locator("#study-is-saved")).toBeVisible();

  const reader = await openBrowser();
  await reader.goto(shared);
  await expect(reader.locator(".tree-comment")).toHaveText("From the second tab");
  await button(reader, "Save a copy").click();
  await expect(reader).not.toHaveURL(shared);
  await page.goto("/studies");
  await expect(page.locator("#studies li")).toHaveCount(1);
  await expectAccessible(page);
  page.once("dialog", (question) => question.accept());
  await button(page, "Delete “Notes”").click();
  await expect(page.locator("#studies")).toContainText("You have no studies yet");
  await reader.reload();
  await expect(reader.locator("#study-title")).toHaveText("Notes");
  await reader.goto(shared);
  await expect(reader.locator("#problems")).toContainText("There is no such study");
});

test("missed moves follow their study's changes, and go with it", async ({ page }) => {
  const study = (/** @type {string} */ moves) => ({ name: "Mine", fields: [["moves", moves]], revision: 1 });
  const { id } = await (await page.request.post("/api/studies", { data: study("f5d6") })).json();
  await page.goto(`/drill?study=${id}&color=white`);
  await button(page, "Show the answer").click();
  await page.request.post(`/api/studies/${id}`, { data: study("f5f6") });
  await page.clock.setFixedTime(Date.now() + 11 * 60_000);
  await page.goto("/drill");
  await button(page, "Show the answer").click();
  expect(await squaresWith(page, ':has([data-kind="hint"])')).toEqual(["f6"]);

  await page.request.delete(`/api/studies/${id}`);
  await page.clock.setFixedTime(Date.now() + 22 * 60_000);
  await page.reload();
  await expect(page.locator("#exercise h2")).toHaveText("No missed moves are due");
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain(id);
});

test("drills keep the studies used last, and reply as often as people do", async ({ page, server }, info) => {
  await writeYear(info.outputPath("wthor"), YEAR);
  await outflank(server, "import", info.outputPath("wthor"));
  await page.goto("/drill");
  const { kept, replies } = await page.evaluate(
    async (scripts) => {
      const { api } = await import(`${scripts}/ui/api.js`);
      const { chooseReply, studyText } = await import(`${scripts}/drill/kept.js`);
      const ids = [];
      for (const name of "ABCDEFGHIJK")
        ids.push((await api("/api/studies", { body: { name, fields: [] } })).id);
      for (const id of [...ids.slice(0, 10), ids[0], ids[10]]) await studyText(id);

      const { frames } = await api("/api/positions", { body: { moves: "f5" } });
      const moves = ["d6", "f6", "f4"].map((square) => ({ square, weight: 1 / 3 }));
      const replies = [];
      for (let draw = 0.5; draw < 51; draw++) {
        Math.random = () => draw / 51;
        replies.push((await chooseReply(frames[1].position, moves)).square);
      }
      return { kept: `${localStorage.getItem("outflank.studies")}`, replies };
    },
    await scriptsOf(page),
  );
  expect(kept.match(/(?<="name":")./g)?.join("")).toBe("CDEFGHIJAK");
  const share = (/** @type {string} */ name) => replies.filter((reply) => reply === name).length / 51;
  expect([share("d6"), share("f6")]).toEqual([expect.closeTo(0.75, 1), expect.closeTo(0.25, 1)]);
  expect(share("f4")).toBe(1 / 51);
});

test("scripts fold names as the archive does, and write whole dates in the reader's language", async ({
  page,
}) => {
  const list = new URL("../crates/study/tests/folded-names.json", import.meta.url);
  const cases = JSON.parse(await readFile(list, "utf8"));
  await page.goto("/studies?lang=fr");
  const { names, dates } = await page.evaluate(
    async ({ scripts, names }) => {
      const { fold } = await import(`${scripts}/ui/names.js`);
      const { dateOf } = await import(`${scripts}/ui/dates.js`);
      const dates = ["2026-12-01", "2026.12.01", "2026.02.30", "2026.13.01", "2026", "01.12.2026"].map(
        dateOf,
      );
      return { names: names.map(fold), dates: dates.map((date) => date.textContent ?? date) };
    },
    { scripts: await scriptsOf(page), names: Object.keys(cases) },
  );
  expect(names).toEqual(Object.values(cases));
  expect(dates).toEqual(["1 déc. 2026", "1 déc. 2026", "2026.02.30", "2026.13.01", "2026", "01.12.2026"]);
});

test("a paste says how many more records were bad than it names", async ({ page }) => {
  await page.goto("/analysis");
  const buffer = Buffer.from("f5d6c3\nf5a1\n".repeat(50));
  await page.locator('[type="file"]').setInputFiles({ name: "club.txt", mimeType: "text/plain", buffer });
  await expect(page.locator("#import-error")).toContainText("Other records left out: 30.");
});

test.describe(() => {
  test.use({ metered: false });

  test("drills go on with the server gone", async ({ page, ownServer: server }) => {
    const data = { name: "Mine", fields: [["moves", "f5d6c3d3c4"]] };
    const { id } = await (await page.request.post(`${server.url}/api/studies`, { data })).json();
    const address = `${server.url}/drill?study=${id}&color=black`;
    await page.goto(address);
    await expect(button(page, "Show the answer")).toBeVisible();
    await expectStanding(page);
    await server.kill();
    for (const drill of [address, `${server.url}/drill?opening=f5d6c3d3c4&color=black`]) {
      await page.goto(drill);
      await answer(page, "", "f5");
      await answer(page, "f5 d6", "c7");
      await expect(page.locator("#exercise h2")).toHaveText("c7 is a poor move");
      await answer(page, "f5 d6", "c3");
      await expect(page.locator("#played")).toHaveText("f5 d6 c3 d3");
    }
  });
});

test("a drill takes the Diagonal for sound, and keeps its place through a lost connection", async ({
  page,
}) => {
  await page.goto("/drill?opening=f5d6c3d3c4&color=white");
  await answer(page, "f5", "f6");
  await expect(page.locator("#exercise h2")).toHaveText("f6 is sound, but not in your repertoire");
  await answer(page, "f5", "d6");
  await expect(page.locator("#played")).toHaveText("f5 d6 c3");
  await page.route("**/api/positions*", (route) => route.abort(), { times: 1 });
  await answer(page, "f5 d6 c3", "d3");
  await button(page, "Try again").click();
  await expect(page.locator("#played")).toHaveText("f5 d6 c3 d3 c4");
});

test("an edited study shows Save on a phone, and asks before it is left", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await page.goto("/analysis?moves=f5d6c3d3c4f4f6f3e6e7d7g6g5f7e2g4");
  await saveAs(page, "Notes");
  await comment(page, "Quiet");
  await expect(page.getByText("Not saved")).toBeInViewport();
  const asked = page.waitForEvent("dialog");
  await page.close({ runBeforeUnload: true });
  expect((await asked).type()).toBe("beforeunload");
  await (await asked).dismiss();
});

test("a dropped year can be searched and browsed to its end", async ({ page }, info) => {
  const games = [...Array.from({ length: 449 }, () => YEAR[0]), YEAR[1]];
  await page.goto("/analysis");
  await page.locator('[type="file"]').setInputFiles(await writeYear(info.outputPath("wthor"), games));
  await expect(page.locator("#import-games h3")).toHaveText("450 games: choose one");
  await button(page, "Show more").click();
  await expect(page.locator(".pasted-games button")).toHaveCount(201);
  await page.getByRole("textbox", { name: /^Search by player/ }).fill("BOB cafe 2019");
  await expectAccessible(page);
  await page.getByRole("button", { name: /^450\. Müller Zoé – Bob/ }).click();
  await expect(page.locator("#opening")).toHaveText("Milanese");
});

test("the guide leads to a family, and to its drill", async ({ page }) => {
  await page.goto("/learn");
  await link(page, "Openings").first().click();
  await link(page, "Cat").click();
  await expect(page.locator(".family-lines .badge")).toHaveCount(6);
  await expectAccessible(page);
  await link(page, "Drill this").click();
  await button(page, "White").click();
  await answer(page, "f5", "d6");
  await expect(page.locator("#played")).toHaveText("f5 d6 c4");
  await button(page, "Show the answer").click();
  expect(await squaresWith(page, ':has([data-kind="hint"])')).toEqual(["d3"]);
});

test("the pages of the openings take every word from the catalogues", async ({
  openBrowser,
  server,
}, info) => {
  await writeYear(info.outputPath("wthor"), YEAR);
  await outflank(server, "import", info.outputPath("wthor"));
  const page = await openBrowser(PSEUDO);
  for (const [address, ready] of Object.entries({
    "/learn/openings": ".lesson-card",
    "/learn/openings/parallel": ".badge",
    "/drill?opening=f5f4&color=black": "#exercise h2",
    "/studies": "#studies .notice",
    "/archive?player=ann&event=open": "#names a",
    "/archive/player?player=muller": "#games li",
    "/analysis?moves=f5&explorer=open&player=ann&as=white&since=2000": "#exploration li",
  })) {
    await page.goto(server.url + address);
    await expect(page.locator(ready).first()).toBeVisible();
    await expectNoEnglish(page, { allow: [...PLAYERS, "Café Open", "WTHOR", "ann"] });
  }
});
