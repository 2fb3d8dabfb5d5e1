// Five people play three rounds online, each in their own browser.
import { expect, expectAccessible, PHONE, test } from "./support/fixtures.js";
import { button, connected, play, squaresOf, WIPE_OUT } from "./support/games.js";

/**
 * @import { Page } from "@playwright/test"
 * @import { Tournament, TournamentTable } from "#wire"
 */

const NAMES = ["Ann", "Bob", "Cleo", "Dan", "Eve"];
/** Every game starts three moves before Black takes the last disc. */
const [OPENING, ENDING] = [WIPE_OUT.slice(0, -6), squaresOf(WIPE_OUT.slice(-6))];

test("three rounds of five, with a no-show and a restart of the server", async ({
  page: organiser,
  openBrowser,
  ownServer: server,
}) => {
  await organiser.goto(`${server.url}/club`);
  await organiser.getByLabel("Tournament name").fill("Friday night");
  await button(organiser, "Create a tournament").click();
  await organiser.getByLabel("Type or paste names").fill("Ann");
  await button(organiser, "Add players").click();
  const code = await organiser.locator("#invitation .event-code").innerText();
  const address = `${server.url}/t/${code}`;
  /** @returns {Promise<Tournament>} */
  const state = async () => (await organiser.request.get(`${server.url}/api/tournaments/${code}`)).json();

  /** @param {Record<string, string>} values By label. */
  async function configure(values) {
    await organiser.locator("#open-settings").click();
    await organiser.getByLabel("Your own", { exact: true }).check();
    for (const [label, value] of Object.entries(values))
      await organiser.getByLabel(label, { exact: true }).fill(value);
    await button(organiser, "Save").click();
    await expect(organiser.locator("dialog[open]")).toHaveCount(0);
  }
  await configure({ Rounds: "3", "Your openings, or one position": OPENING });

  /** By player number, from 1. @type {Page[]} */
  const pages = [organiser];
  for (const name of NAMES) {
    const page = await openBrowser({ viewport: PHONE, reducedMotion: "reduce" });
    pages.push(page);
    if (name === "Bob") {
      await page.goto(server.url);
      await page.getByLabel("Have a room code?").fill(code.toLowerCase());
      await button(page, "Join").click();
      await expect(page).toHaveURL(address);
      await expect(page.locator("#phase")).not.toBeEmpty();
      await expectAccessible(page);
    } else await page.goto(address);
    if (name !== "Ann") await page.getByLabel("Your name").fill(name);
    await button(page, name === "Ann" ? name : "Join").click();
    await expect(page.locator("#own-part")).toContainText(`You are in, as ${name}.`);
  }
  const pageOf = (/** @type {number | null | undefined} */ id) => /** @type {Page} */ (pages[id ?? -1]);
  const points = new Map(NAMES.map((name) => [name, 0]));
  /** @param {number | null | undefined} id */
  function award(id) {
    const name = NAMES[(id ?? 0) - 1] ?? "";
    points.set(name, (points.get(name) ?? 0) + 1);
  }

  /** Starts a round from the organiser's page. @param {number} number */
  async function start(number) {
    await button(organiser, `Start round ${number}`).click();
    await expect(organiser.locator("#desk")).toContainText("still on");
    const round = (await state()).rounds[number - 1];
    if (!round) throw new Error("The round is not stored");
    award(round.bye);
    for (const { black } of round.tables) award(black);
    return round;
  }

  /** @param {TournamentTable} table */
  async function playOut({ game, black, white }, from = 0) {
    for (const id of [black, white]) await expect(pageOf(id)).toHaveURL(`${server.url}/g/${game}`);
    for (const [index, square] of ENDING.entries())
      if (index >= from) await play(pageOf(index % 2 ? white : black), square);
  }

  // Round 1, with a crash in the middle of a game.
  const first = await start(1);
  const [top, bottom] = /** @type {[TournamentTable, TournamentTable]} */ (first.tables);
  await expect(pageOf(first.bye).locator("#own-part")).toContainText("You have the bye");
  await playOut(top);
  await play(pageOf(bottom.black), ENDING[0] ?? "");
  const wall = await openBrowser();
  await wall.goto(`${address}/wall`);
  await expect(wall.locator("#boards > a")).toHaveCount(2);
  await expect(wall.locator("#boards > a").last().locator(`[data-square="${ENDING[0]}"]`)).toHaveAttribute(
    "data-disc",
    "black",
  );
  await expect(wall.locator("#bye")).toHaveText(`Bye: ${NAMES[(first.bye ?? 0) - 1]}`);
  await expectAccessible(wall);
  await wall.close();
  await server.kill();
  await expect(organiser.locator("#unreachable")).toBeVisible();
  await server.start();
  await connected(pageOf(bottom.white));
  await playOut(bottom, 1);
  await expect(organiser.locator("#phase")).toHaveText("Round 1 of 3 is over");
  await expect(organiser.locator("#unreachable")).toBeHidden();
  await expectAccessible(pageOf(top.black));

  // Round 2: one player has walked away, and another is elsewhere on the site.
  const absent = top.white;
  await pageOf(absent).goto("about:blank");
  await pageOf(top.black).goto(`${server.url}/learn`);
  await configure({ "Seconds for the first move, before a forfeit": "8" });
  await button(organiser, "Force a pair").click();
  await organiser.locator('#forced [name="black"]').selectOption(`${first.bye}`);
  await organiser.locator('#forced [name="white"]').selectOption(`${absent}`);
  await button(organiser, "Pair round 2").click();
  const second = await start(2);
  // The first moves go by the API, since a slow machine may take that long to open a page.
  for (const { game, black, white } of second.tables) {
    for (const [index, id] of [black, white].entries()) {
      if (id === absent) continue;
      const data = { number: OPENING.length / 2 + index + 1, square: ENDING[index] };
      await expect(await pageOf(id).request.post(`${server.url}/api/games/${game}/moves`, { data })).toBeOK();
    }
  }
  for (const table of second.tables) if (table.white !== absent) await playOut(table, 2);
  await expect(organiser.locator("#phase")).toHaveText("Round 2 of 3 is over");
  await expect(organiser.locator(".event-pairings")).toContainText("40–0forfeit");
  await expect(pageOf(first.bye).locator("#tournament")).toContainText("you win by forfeit");

  // Round 3, once the absent player has said that they are back.
  await expect(organiser.locator("#desk")).toContainText(`not paired: ${NAMES[absent - 1]}.`);
  await pageOf(absent).goto(address);
  await expect(pageOf(absent).locator("#own-part")).toContainText("You missed a game");
  await button(pageOf(absent), "Yes, pair me again").click();
  await expect(pageOf(absent).locator("#own-part")).toContainText("You are in");
  await configure({ "Seconds for the first move, before a forfeit": "120" });
  const third = await start(3);
  expect(third.tables).toHaveLength(2);
  for (const table of third.tables) await playOut(table);

  await expect(organiser.locator("#view-title")).toHaveText("Final standings");
  expect(new Map((await state()).standings.map(({ name, points }) => [name, points]))).toEqual(points);
  await expectAccessible(organiser);
  const last = pageOf(third.tables[0]?.black);
  await last.getByRole("link", { name: "Tournament and standings" }).click();
  await expect(last.locator("#own-part")).toContainText(/You finished in place \d of 5\./);
});

/** An online event that Ann has joined in `page`. @param {Page} page @param {object} settings */
async function joined(page, settings) {
  const made = await page.request.post("/api/tournaments", { data: { name: "Friday night", ...settings } });
  const { code, token } = await made.json();
  const headers = { Authorization: `Bearer ${token}` };
  const post = async (/** @type {string} */ route, data = {}) =>
    expect(await page.request.post(`/api/tournaments/${code}/${route}`, { data, headers })).toBeOK();
  await page.goto(`/t/${code}`);
  await page.getByLabel("Your name").fill("Ann");
  await button(page, "Join").click();
  await expect(page.locator("#own-part")).toContainText("You are in");
  await post("players", { name: "Bob" });
  return { code, token, post };
}

test("a round that cannot start by itself says so, and tells the organiser why", async ({
  page,
  openBrowser,
}) => {
  const { code, token, post } = await joined(page, { pause: 1, double: true, no_show: 55 });
  await post("rounds", { force: [{ black: 1, white: 2 }] });
  await expect(page).toHaveURL(/\/g\//);
  await expect(page.locator("main")).toContainText(/Move within 0:\d\d, or you forfeit/);
  await post("rounds/1/tables/1", { ending: "forfeit", loser: "white" });
  await expect(page.locator("#status")).toContainText("Its result counts in the tournament.");
  await expect(page.locator("#tournament")).toContainText("The next round cannot be paired yet.");
  const organiser = await openBrowser({ viewport: PHONE });
  await organiser.goto(`/t/${code}#key=${token}`);
  await expect(organiser.locator("#desk")).toContainText("A round needs two players who are here.");
  await post("players/2", { playing: true });
  await expect(organiser.locator("#phase")).toHaveText("Round 2 of 2");
});

test("a player who waits at their last board hears of their bye, and of no round after the last", async ({
  page,
}) => {
  const { code, post } = await joined(page, { rounds: 2 });
  await post("rounds", { force: [{ black: 1, white: 2 }] });
  await expect(page).toHaveURL(/\/g\//);
  await post("players", { name: "Cleo" });
  await post("players", { name: "Dan" });
  await post("players", { name: "Eve" });
  await post("rounds/1/tables/1", { black: 40, white: 24 });
  await post("rounds", { bye: 1, start: false });
  await expect(page.locator("#tournament")).toContainText("You have the bye");
  const firstBoard = page.url();
  await post("rounds/2/redo", { force: [{ black: 1, white: 3 }] });
  await expect(page).not.toHaveURL(firstBoard);
  await post("rounds/2/tables/1", { ending: "forfeit", loser: "black" });
  await expect(page.locator("#tournament")).toContainText("Round 2 of 2");
  await page.goto(`/t/${code}`);
  await expect(page.locator("#own-part")).toHaveText("You missed a game, and this is the last round.");
});

test("a tab out of sight holds no connection, and still hears of its game", async ({ page }) => {
  const { code, post } = await joined(page, {});
  await page.addInitScript(() => Object.defineProperty(document, "hidden", { value: true }));
  await page.goto("/learn");
  /** @type {string[]} */
  const queries = [];
  page.on("request", (request) => {
    const { pathname, search } = new URL(request.url());
    if (pathname === `/api/tournaments/${code}`) queries.push(search);
  });
  await expect.poll(() => queries.length).toBeGreaterThan(0);
  await post("rounds");
  await expect(page).toHaveTitle("Your game is ready");
  for (const query of queries) expect(query).toMatch(/^\?player=1(?!.*after)/);
});

for (const where of ["another page", "the tournament's page"])
  test(`after a restored backup, ${where} calls nobody to the board of whoever now has their number`, async ({
    openBrowser,
    ownServer: server,
  }) => {
    const page = await openBrowser({ baseURL: server.url });
    const made = await page.request.post("/api/tournaments", { data: { name: "Friday night" } });
    const { code, token } = await made.json();
    const restore = server.backUp();
    await page.goto(`/t/${code}`);
    await page.getByLabel("Your name").fill("Ann");
    await button(page, "Join").click();
    const calledBy = () =>
      page.evaluate(() => JSON.parse(localStorage.getItem("outflank.summons") ?? "{}").data?.code);
    await expect.poll(calledBy).toBe(code);
    await page.goto("about:blank");

    await restore();
    const headers = { Authorization: `Bearer ${token}` };
    const post = async (/** @type {string} */ route, data = {}) =>
      expect(await page.request.post(`/api/tournaments/${code}/${route}`, { data, headers })).toBeOK();
    for (const name of ["Bob", "Cleo"]) await post("players", { name });
    await post("rounds");
    // A check that fails is not one that has passed.
    await page.route(`**/${code}/me`, (route) => route.abort(), { times: 1 });
    const address = where === "another page" ? "/learn" : `/t/${code}`;
    await page.goto(address);
    await expect.poll(calledBy).toBe("");
    await expect(page).toHaveURL(address);
  });

test("after a restored backup, the founder's second device gets a key that works", async ({
  openBrowser,
  ownServer: server,
}) => {
  const page = await openBrowser({ baseURL: server.url });
  const account = { name: "Olga", password: "a long enough secret" };
  await expect(await page.request.post("/api/accounts", { data: account })).toBeOK();
  const made = await page.request.post("/api/tournaments", { data: { name: "Friday night" } });
  const { code } = await made.json();
  const restore = server.backUp();
  await page.goto(`/t/${code}`);
  await expect(button(page, "Add players")).toBeVisible();
  await page.goto("about:blank");

  await restore();
  await Promise.all([page.waitForResponse(`**/${code}/organiser`), page.goto(`/t/${code}`)]);
  await page.getByLabel("Type or paste names").fill("Ann");
  await button(page, "Add players").click();
  await expect(page.getByLabel("Type or paste names")).toHaveValue("");
  const { players } = await (await page.request.get(`/api/tournaments/${code}`)).json();
  expect(players).toMatchObject([{ name: "Ann" }]);
});

test("after a restored backup, an open tab whose key is unknown no longer offers the desk", async ({
  openBrowser,
  ownServer: server,
}) => {
  const founder = await openBrowser({ baseURL: server.url });
  await founder.request.post("/api/accounts", { data: { name: "Olga", password: "a long enough secret" } });
  const made = await founder.request.post("/api/tournaments", { data: { name: "Friday night" } });
  const { code } = await made.json();
  const restore = server.backUp();
  const later = await founder.request.post(`/api/tournaments/${code}/organiser`, { data: {} });
  const helper = await openBrowser({ baseURL: server.url });
  await helper.goto(`/t/${code}#key=${(await later.json()).token}`);
  await expect(button(helper, "Add players")).toBeVisible();

  await restore();
  await expect(button(helper, "Add players")).toBeHidden();
  await expect(helper.getByLabel("Your name")).toBeVisible();
});
