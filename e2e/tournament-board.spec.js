// An evening over the board, run from a phone.
import { readFile } from "node:fs/promises";
import { expect, expectAccessible, PHONE, test } from "./support/fixtures.js";
import { button, WIPE_OUT } from "./support/games.js";
import { expectNoEnglish, PSEUDO } from "./support/pseudo.js";

/** @import { Page } from "@playwright/test" */

test.use({ viewport: PHONE });

/** A4, less its margins. */
const PAPER = { width: 680, height: 1009 };

/** @param {Page} page */
const sheet = (page) => page.locator("dialog[open]");

/** @param {Page} page @param {string} view */
const show = (page, view) => page.locator(`#views [value="${view}"]`).check();

/** @param {Page} page @param {number} table */
const openResult = (page, table) => page.getByRole("button", { name: `Result of table ${table}` }).click();

/** Types Black's discs alone. @param {Page} page @param {number} table @param {string} discs */
async function enter(page, table, discs) {
  await openResult(page, table);
  await page.keyboard.type(discs);
  await page.keyboard.press("Enter");
  await expect(sheet(page)).toHaveCount(0);
}

/** @param {Page} page @param {[string, string][]} pairs @param {string} action */
async function force(page, pairs, action) {
  for (const [index, [black, white]] of pairs.entries()) {
    if (index > 0) await button(page, "Another pair").click();
    await sheet(page).locator('[name="black"]').nth(index).selectOption({ label: black });
    await sheet(page).locator('[name="white"]').nth(index).selectOption({ label: white });
  }
  await sheet(page).getByRole("button", { name: action }).click();
  await expect(sheet(page)).toHaveCount(0);
}

/** @param {Page} page @param {string} name */
async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return { name: file.suggestedFilename(), text: await readFile(await file.path(), "utf8") };
}

/** On paper there is the view, and nothing to press. @param {Page} page @param {RegExp} text */
async function expectPrinted(page, text) {
  await page.setViewportSize(PAPER);
  await page.emulateMedia({ media: "print" });
  await expect(page.locator("body")).toContainText(text, { useInnerText: true });
  await expect(
    page.locator("button:not(.event-entry), input, textarea, nav").filter({ visible: true }),
  ).toHaveCount(0);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(PAPER.width);
  await page.emulateMedia({ media: null });
  await page.setViewportSize(PHONE);
}

test("an event over the board, with a corrected result, from its name to its files", async ({
  page,
  openBrowser,
}) => {
  await page.goto("/club");
  await page.getByLabel("Tournament name").fill("Spring Open");
  await page.getByLabel("Over the board").check();
  await button(page, "Create a tournament").dblclick();
  await expect(page.locator("#desk")).toContainText("Round 1 can begin once two players are here.");

  const names = page.getByLabel("Type or paste names");
  await names.fill("1. Ann Lee\n2. Bob Roy\n3. ann lee");
  await button(page, "Add players").click();
  await expect(page.locator("#roster .field-error")).toContainText("“Ann Lee” is in the list twice.");
  await names.fill("1. Ann Lee\n2. Bob Roy\n3. Cleo <b>\n4. Dan Orr\n5. 山田 太郎");
  await button(page, "Add players").click();
  await expect(page.locator("#view-title")).toHaveText("5 players");
  await button(page, "Settings").last().click();
  await sheet(page).getByLabel("Rounds", { exact: true }).fill("２");
  await expectAccessible(page);
  await button(page, "Save").click();
  await expect(page.locator("#terms")).toContainText("2 rounds");

  await button(page, "Pair round 1").click();
  await button(page, "Change the pairings").click();
  await expect(page.getByRole("dialog", { name: "Change the pairings" })).toContainText("every table anew", {
    useInnerText: true,
  });
  await force(
    page,
    [
      ["Ann Lee", "Bob Roy"],
      ["Cleo <b>", "山田 太郎"],
    ],
    "Pair round 1 again",
  );
  await expect(page.locator(".event-bye")).toHaveText("Bye: Dan Orr");
  await expectPrinted(page, /Spring Open.*Round 1.*Ann Lee.*Bob Roy.*Bye: Dan Orr/s);

  const visitor = await openBrowser();
  await visitor.goto(page.url());
  await expect(visitor.locator("#phase")).toHaveText("Round 1 of 2");
  await expect(visitor.locator(".event-entry, #desk button")).toHaveCount(0);
  await show(visitor, "standings");
  const order = visitor.locator(".event-standings tbody th bdi");

  await openResult(page, 1);
  await page.keyboard.type("40");
  await expect(sheet(page).locator("output")).toHaveText("Ann Lee wins.");
  await sheet(page).locator('[name="white"]').fill("30");
  await button(page, "Save").click();
  await expect(sheet(page)).toContainText("40 and 30 make 70 discs, but the board has 64 squares.");
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await openResult(page, 1);
  await sheet(page).getByText("Time, resignation or no-show").click();
  await button(page, "Bob Roy did not come").click();
  await openResult(page, 1);
  await expect(sheet(page)).toContainText("Entered now: Bob Roy did not come");
  await button(page, "Clear the result").click();
  await expect(page.locator("#desk")).toContainText("2 results are still to come.");
  await expect(visitor.locator("#view-title")).toHaveText("Standings during round 1");
  await enter(page, 1, "50");
  await button(page, "Share and export").click();
  await button(page, "Federation rating file").click();
  await expect(page.getByText("The tournament is not over.")).toBeVisible();
  await page.keyboard.press("Escape");
  await enter(page, 2, "20");
  await expect(order).toHaveText(["Ann Lee", "山田 太郎", "Dan Orr", "Cleo <b>", "Bob Roy"]);
  await expect(visitor.locator("#view-title")).toHaveText("Standings after round 1");

  await button(page, "Force a pair").click();
  await force(
    page,
    [
      ["山田 太郎", "Ann Lee"],
      ["Dan Orr", "Cleo <b>"],
    ],
    "Pair round 2",
  );
  await button(page, "Earlier round").click();
  await enter(page, 1, "30");
  await expect(order).toHaveText(["Bob Roy", "山田 太郎", "Dan Orr", "Ann Lee", "Cleo <b>"]);
  await button(page, "Later round").click();
  await enter(page, 2, "32");
  await enter(page, 1, "60");

  await expect(visitor.locator("#phase")).toHaveText("山田 太郎 wins the tournament");
  await show(page, "standings");
  await expectPrinted(page, /Final standings.*山田 太郎.*Bob Roy/s);
  await show(page, "round");
  await openResult(page, 1);
  await sheet(page).getByText("Transcript").click();
  await sheet(page).getByLabel("Transcript").fill(WIPE_OUT);
  await button(page, "Check and attach").click();
  await expect(sheet(page)).toContainText("These moves end 64–0, but the result is entered as 60–4.");
  // Saving the corrected count keeps the moves that were typed.
  await sheet(page).locator('[name="black"]').fill("64");
  await button(page, "Save").click();
  await expect(page.getByRole("link", { name: "Review the game of table 1" })).toBeVisible();
  await expectAccessible(page);
  await show(page, "cross");
  await expectAccessible(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);

  await button(page, "Share and export").click();
  expect((await download(page, "Standings (CSV)")).text).toContain("1,山田 太郎,,2,108,108");
  expect((await download(page, "Games (PGN)")).text).toContain('[White "Ann Lee"]');
  await button(page, "Federation rating file").click();
  await expect(sheet(page).locator('[aria-invalid="true"]')).toHaveCount(5);
  await page.getByRole("group", { name: "Cleo <b>" }).getByLabel("Surname").fill("Bell");
  await page.getByLabel("Held in").fill("France");
  await page.getByLabel("Sent by").fill("Ann Lee");
  await page.getByLabel("Country for players without one").fill("FRA");
  await button(page, "Save and download").click();
  await expect(sheet(page)).toContainText("Marked boxes still to fill in or correct: 1.");
  await expectAccessible(page);
  await expect(page.getByRole("group", { name: "山田 太郎" }).getByLabel("Surname")).toBeFocused();
  await page.keyboard.type("Yamada");
  const rating = await download(page, "Save and download");
  expect(rating.name).toMatch(/^\d{8}_Spring_Open\.ELO$/);
  expect(rating.text).toContain("900002 (34)>(30) 900001 W");

  await show(visitor, "cross");
  await visitor.getByRole("link", { name: "Won with Black against Ann Lee" }).click();
  await expect(visitor).toHaveURL(new RegExp(`/review\\?moves=${WIPE_OUT}`));
  await expect(visitor.locator("main")).toContainText("山田 太郎");
});

test("a late player takes the bye's place, and the page follows a restored backup", async ({
  openBrowser,
  ownServer: server,
}) => {
  // At any moment, one of these has another day than UTC.
  const timezoneId = new Date().getUTCHours() < 11 ? "Etc/GMT+12" : "Etc/GMT-14";
  const page = await openBrowser({ viewport: PHONE, timezoneId });
  const made = await page.request.post(`${server.url}/api/tournaments`, {
    data: { name: "Open", venue: "board" },
  });
  const { code, token } = await made.json();
  await page.goto(`${server.url}/t/${code}#key=${token}`);
  const add = async (/** @type {string} */ names) => {
    await page.getByLabel("Type or paste names").fill(names);
    await button(page, "Add players").click();
  };
  await add("Ann, Bob, Cleo, Dan, Eve");
  await button(page, "Pair round 1").click();
  await enter(page, 1, "40");
  const restore = server.backUp();

  await show(page, "players");
  await add("Larry");
  await expect(page.locator("#desk")).toContainText("Not paired in this round: Larry.");
  await page.getByRole("button", { name: /^Pair Larry with \w+, who has the bye$/ }).click();
  const tables = page.locator(".event-pairings tbody tr");
  await expect(tables).toHaveText([/40–24/, /./, /Larry/]);
  const headers = { Authorization: `Bearer ${token}` };
  await page.request.post(`${server.url}/api/tournaments/${code}/players/6`, {
    data: { playing: false },
    headers,
  });
  await expect(tables.last()).toContainText("Larry Withdrawn");

  const players = `${server.url}/api/tournaments/${code}/players`;
  const place = await (await page.request.post(players, { data: { name: "Mia" }, headers })).json();
  const mia = await openBrowser();
  await mia.goto(`${server.url}/t/${code}#key=${place.token}`);
  await expect(mia.locator("main")).toContainText("You are in, as Mia.");

  await restore();
  await expect(tables).toHaveCount(2);
  // Noor is given the number that was Mia's.
  await show(page, "players");
  await add("Max\nNoor");
  await show(mia, "players");
  await expect(mia.locator("main")).toContainText("Noor");
  await expect(mia.locator("main")).not.toContainText("You are in");

  await button(page, "Share and export").click();
  await button(page, "Federation rating file").click();
  await expect(page.getByLabel("First day")).toHaveValue(
    new Date().toLocaleDateString("sv", { timeZone: timezoneId }),
  );
});

test("the organiser's link works on another device, in words from the catalogue", async ({
  request,
  openBrowser,
}) => {
  const made = await request.post("/api/tournaments", {
    data: { name: "Ada", venue: "board", start: "balanced" },
  });
  const { code, token } = await made.json();
  const page = await openBrowser(PSEUDO);
  await page.goto(`/t/${code}#key=${token}`);
  await page.locator("#names").fill("1 Ada\n2 Ada\n3 Ada");
  await page.locator("#roster button").click();
  await expect(page.locator(".event-players li")).toHaveCount(3);
  await expect(page).toHaveURL(`/t/${code}`);
  await page.locator("#desk .primary").click();
  await page.locator(".event-entry").click();
  await page.keyboard.type("40");
  await page.keyboard.press("Enter");
  await expect(sheet(page)).toHaveCount(0);
  for (const view of ["round", "standings", "cross"]) {
    await show(page, view);
    await expectNoEnglish(page, { allow: ["Ada"] });
  }
  await page.goto(`/t/${code}/wall`);
  await expect(page.locator("#pairings tbody tr")).toHaveCount(1);
  await expectNoEnglish(page, { allow: ["Ada"] });
});

test("the desk brings a refusal into sight once, and does not keep news of a lost connection", async ({
  page,
}) => {
  const made = await page.request.post("/api/tournaments", { data: { name: "Open", venue: "board" } });
  const { code, token } = await made.json();
  const headers = { Authorization: `Bearer ${token}` };
  const post = async (route, data = {}) =>
    (await page.request.post(`/api/tournaments/${code}/${route}`, { data, headers })).json();
  const players = [];
  for (const name of ["Ann", "Bob", "Cleo"]) players.push(await post("players", { name }));
  await post("rounds");
  await post("rounds/1/tables/1", { black: 33, white: 31 });
  for (const { id } of players.slice(1)) await post(`players/${id}`, { playing: false });
  await page.setViewportSize({ width: 640, height: 240 });
  await page.goto(`/t/${code}#key=${token}`);
  const [pair, refusal] = [button(page, "Pair round 2"), page.locator('#desk [role="alert"]')];

  await page.route("**/rounds", (route) => route.abort(), { times: 1 });
  await pair.click();
  await expect(page.locator("#toast")).toContainText("cannot be reached");
  await expect(refusal).toHaveCount(0);

  // A click by the mouse might scroll.
  const pressAtFoot = async (control) => {
    await control.evaluate((pressed) => pressed.scrollIntoView({ block: "end" }));
    await control.dispatchEvent("click");
  };
  await pressAtFoot(pair);
  await expect(refusal).toContainText("at least two players");
  await expect(refusal).toBeInViewport({ ratio: 0.9 });
  await pressAtFoot(button(page, "Force a pair"));
  await expect(sheet(page)).toBeVisible();
  await expect(refusal).not.toBeInViewport();
});
