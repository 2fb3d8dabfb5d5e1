// How the engine reaches a browser, and what happens when it cannot.
import { expect, saveData, square, test } from "./support/fixtures.js";
import { button, DRAWN, listedMoves, openGame, openRoom, play } from "./support/games.js";
import { relay } from "./support/hosts.js";
import { expectStanding, scriptsOf, serverWork } from "./support/offline.js";
import { frameAfter } from "./support/study.js";

/** @import { Page } from "@playwright/test" */

test.use({ metered: false });

/** @param {Page} page */
async function expectAnalysis(page, origin = "") {
  await page.goto(`${origin}/analysis?moves=f5`);
  await expect(square(page, "d6")).toContainText(/\d/);
}

test("on a metered connection the engine waits to be asked for, and can be given up again", async ({
  page,
  context,
}) => {
  await saveData(context);
  const [work, fetched] = [serverWork(page), /** @type {string[]} */ ([])];
  context.on("request", (request) => request.url().includes("/kit/") && fetched.push(request.url()));
  await expectAnalysis(page);
  await expectStanding(page, "metered");
  expect(fetched).toEqual([]);
  expect(work).toContain("/api/analysis");

  await button(page, "Settings").click();
  await page.getByRole("switch", { name: "Keep for use offline" }).check();
  await expectStanding(page);
  const bytes = await page.evaluate(async () => {
    let sum = 0;
    for (const name of await caches.keys())
      for (const kept of await (await caches.open(name)).matchAll()) sum += (await kept.blob()).size;
    return sum;
  });
  console.log(`Offline use keeps ${bytes} bytes.`);
  expect(bytes).toBeLessThan(12_000_000);
  work.length = 0;
  await expectAnalysis(page);
  expect(work).toEqual([]);

  await expectStanding(page);
  await button(page, "Settings").click();
  await page.getByRole("switch", { name: "Keep for use offline" }).uncheck();
  await expectStanding(page, "off");
  expect(await page.evaluate(() => caches.keys())).toEqual([]);
});

test("the browser's engine stays out of a running game between people", async ({ page, openBrowser }) => {
  const guest = await openBrowser();
  await saveData(guest.context());
  const moves = DRAWN.slice(0, 40);
  const code = await openRoom(page, guest, { moves });
  await play(page, DRAWN.slice(40, 42));
  await expectStanding(page);
  const work = serverWork(page);
  for (const address of [`/analysis?moves=${DRAWN.slice(0, 42)}`, `/g/${code}/review`]) {
    await page.goto(address);
    await expect(page.locator("main")).toContainText("stays out of a game between people");
  }
  expect(work).toEqual([]);

  // Nor does a game that was made on this device get a hint there.
  await page.route("**/api/games", (route) => route.abort());
  await page.goto(`/?moves=${DRAWN.slice(0, 42)}`);
  await page.locator('[name="color"][value="white"]').check();
  await page.locator(".start-bot").click();
  await button(page, "Hint").click();
  await expect(page.locator("#toast")).toContainText("stays out of a game between people");
  expect(page.url()).toContain("/play?game=L");
});

test("downloads that are cut off or corrupt are fetched again", async ({ page, server }) => {
  const spoiled = new Set();
  const host = await relay(server.url, {
    body(path, body) {
      if (!/^\/kit\/(weights|module)/.test(path) || spoiled.has(path)) return body;
      spoiled.add(path);
      return path.includes("weights") ? body.subarray(0, 100_000) : body.fill(0, 5000, 5008);
    },
  });
  await page.goto(host.url);
  await expectStanding(page);
  expect(spoiled.size).toBe(2);

  await page.evaluate(async () => {
    for (const name of await caches.keys()) {
      const cache = await caches.open(name);
      for (const kept of await cache.keys())
        if (kept.url.includes("/kit/book")) await cache.put(kept, new Response("rot"));
    }
  });
  const work = serverWork(page);
  await expectAnalysis(page, host.url);
  expect(work).toEqual([]);
  await host.kill();
});

test("a worker that crashes is replaced, and if they all do the server answers", async ({ page }) => {
  await openGame(page, { opponent: "bot" });
  await expectStanding(page);
  const work = serverWork(page);
  const crash = () => {
    const trap = () => {
      throw new WebAssembly.RuntimeError("out of memory");
    };
    crypto.getRandomValues = trap;
  };
  for (const worker of page.workers()) await worker.evaluate(crash);
  await button(page, "Hint").click();
  await expect(page.locator("#advice h3")).toContainText("Try");
  expect(work).toEqual([]);

  await play(page, "f5");
  await expect(listedMoves(page)).toHaveCount(2);
  for (const worker of page.workers()) await worker.evaluate(crash);
  await page.evaluate(() => {
    Worker.prototype.postMessage = function () {
      this.dispatchEvent(new ErrorEvent("error", { message: "out of memory" }));
    };
  });
  await button(page, "Hint").click();
  await expect(page.locator("#advice h3")).toContainText("Try");
  expect(work).toHaveLength(1);
});

test("with storage full the site works, and says that offline use is unavailable", async ({
  page,
  context,
  server,
}) => {
  const session = await context.newCDPSession(page);
  await session.send("Storage.overrideQuotaForOrigin", { origin: server.url, quotaSize: 1_000_000 });
  await expectAnalysis(page);
  await expectStanding(page, "storage");
  await expect(page.locator("#offline small")).toContainText("unavailable");
  await expectAnalysis(page);
});

test("at an address without https the engine still runs, and nothing is kept", async ({ page, server }) => {
  // This name for the loopback address is no secure context, as an address on a LAN is none.
  const origin = server.url.replace("127.0.0.1", "0.0.0.0");
  await page.goto(origin);
  await expectStanding(page, "insecure");
  const work = serverWork(page);
  await expectAnalysis(page, origin);
  expect(work).toEqual([]);
});

test("a new version waits for the game to be left, and no page gets files of two versions", async ({
  page,
  context,
  server,
}) => {
  await page.goto("/offline");
  const current = /assets\/(\w+)/.exec(await scriptsOf(page))?.[1] ?? "";
  await page.goto("about:blank");
  // The relay gives the server's one version another name. After the upgrade, nothing of the old one is to be had.
  let version = "aaaaaaaaaaaa";
  const host = await relay(server.url, {
    path: (path) =>
      path.startsWith("/assets/") && !path.includes(version) ? null : path.replace(version, current),
    body: (path, body, type) =>
      type.startsWith("text/html") || path.startsWith("/service-worker")
        ? `${body}`.replaceAll(current, version)
        : body,
  });
  const workers = () =>
    page.evaluate(async () => {
      const registration = await navigator.serviceWorker.ready;
      const active = await caches.match("/active").then((note) => note?.text());
      return { active: /\w{12}/.exec(active ?? "")?.[0], waits: registration.waiting !== null };
    });

  await openGame(page, { opponent: "bot", moves: DRAWN.slice(0, 80) }, host.url);
  await expectStanding(page);
  version = "bbbbbbbbbbbb";
  const other = await context.newPage();
  await other.goto(`${host.url}/learn`);
  await expectStanding(other);
  await other.goto(`${host.url}/puzzles`);
  expect(await scriptsOf(other)).toContain(version);
  await expect(other.locator("#exercise h2")).toContainText("to play");
  expect(await workers()).toEqual({ active: "aaaaaaaaaaaa", waits: true });

  // The old page has yet to load the scripts for a hint.
  await page.bringToFront();
  await button(page, "Hint").click();
  await expect(page.locator("#advice h3")).toContainText("Try");
  await play(page, (await frameAfter(page, DRAWN.slice(0, 80))).legal[0] ?? "");

  await page.goto(`${host.url}/learn`);
  await page.goto(`${host.url}/puzzles`);
  await expect.poll(workers).toEqual({ active: version, waits: false });
  await host.kill();
  await expectAnalysis(page, host.url);
  expect(await scriptsOf(page)).toContain(version);
});

test("a download whose script does not load says so, and the game stays", async ({ page, server }) => {
  const origin = server.url.replace("127.0.0.1", "0.0.0.0");
  await page.route("**/local/download.js", (route) => route.abort());
  await openGame(page, { opponent: "local" }, origin);
  await play(page, "f5");
  await expectStanding(page, "insecure");
  await button(page, "Share").click();
  await page.locator('[data-format="transcript"]').click();
  await expect(page.locator("#toast")).toContainText("could not be loaded");
  await expect(listedMoves(page)).toHaveCount(1);
});
