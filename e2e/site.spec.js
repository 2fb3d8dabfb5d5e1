// The front page, and what surrounds the pages.
import { expect, expectAccessible, square, test } from "./support/fixtures.js";
import { button, headline, listedMoves, play, scorePanel } from "./support/games.js";

test("the options reach the game and are remembered", async ({ page }) => {
  await page.goto("/");
  await page.getByText("Options").click();
  await page.getByLabel("Your name").fill("Ada");
  for (const name of ["White", "3+2", "Balanced start"]) await page.getByRole("radio", { name }).check();
  await expectAccessible(page);
  await button(page, "Play the bot").click();
  await expect(listedMoves(page)).toHaveCount(9);
  await expect(headline(page)).toHaveText("Your move");
  await expect(scorePanel(page, "white").getByRole("timer")).toHaveText("3:00");
  await expect(scorePanel(page, "white")).toContainText("Ada");
  await page.goto("/");
  await expect(page.locator("#options-summary")).toHaveText("White · 3 min + 2 s · Balanced start");
});

test("a move on the front page's board starts a game", async ({ page }) => {
  await page.goto("/");
  await square(page, "c4").click();
  await expect(listedMoves(page)).toHaveText(["1 c4", /^2 /]);
});

test("a game starts from a position, and a bad one stays as typed", async ({ page }) => {
  await page.goto("/?moves=f5d6");
  await expect(square(page, "d6")).toHaveAttribute("data-disc", "white");
  const text = page.locator("textarea");
  await text.fill("f5 d6 a1");
  await button(page, "Two players at this screen").click();
  await expect(page.locator("#start-error")).toContainText("a1");
  await expect(text).toHaveValue("f5 d6 a1");
  await text.fill("F5 D6 C3");
  await button(page, "Two players at this screen").click();
  await expect(listedMoves(page)).toHaveCount(3);
});

test("skipping to the content leaves the page as it is", async ({ page }) => {
  await page.goto("/account#register");
  await expect(page.locator("#register-form")).toBeVisible();
  await page.locator(".skip-link").press("Enter");
  await page.keyboard.press("Tab");
  await expect(page.locator('#choice [value="register"]')).toBeFocused();
  await expect(page).toHaveURL("/account#register");
});

test("unknown codes and addresses get a message and a way on", async ({ page }) => {
  expect((await page.goto("/no/such/page"))?.status()).toBe(404);
  expect((await page.goto("/g/AAAAAA"))?.status()).toBe(404);
  await expect(page.getByRole("heading")).toHaveText("No game has this code");
  await page.getByLabel("Have a room code?").fill("CCCCCC");
  await button(page, "Join").click();
  await expect(page.locator("#join-error")).toContainText("ask your friend");
  await expectAccessible(page);
});

test("a room's link has a preview, and opening it takes no seat", async ({ page, request, server }) => {
  const name = '"><script>A';
  const created = await request.post("/api/games", { data: { opponent: "friend", name } });
  const { code } = await created.json();
  await page.goto(`/g/${code.toLowerCase()}`);
  await expect(page).toHaveURL(`/g/${code}`);
  await expect(page.locator('[property="og:title"]')).toHaveAttribute(
    "content",
    `${name} invites you to play Reversi`,
  );
  await expect(page.locator('[property="og:image"]')).toHaveAttribute("content", `${server.url}/preview.png`);
  await expect(button(page, "Join")).toBeVisible();
  expect((await (await page.request.get(`/api/games/${code}`)).json()).status).toBe("waiting");
});

test("a QR code is refused for an origin that is no web address or too long", async ({ request }) => {
  for (const origin of ["javascript:1", `http://${"a".repeat(300)}`]) {
    const response = await request.get("/g/AAAAAA/qr.svg", { params: { origin } });
    expect(await response.text()).toContain("origin of up to 255 bytes");
  }
});

test("the manifest's icons are there, and assets can be revalidated", async ({ request }) => {
  const { icons } = await (await request.get("/manifest.webmanifest")).json();
  for (const { src } of [...icons, { src: "/preview.png" }, { src: "/favicon.ico" }]) {
    const { "content-type": type, etag = "" } = (await request.get(src)).headers();
    expect(type).toBe("image/png");
    expect((await request.get(src, { headers: { "If-None-Match": etag } })).status()).toBe(304);
  }
  expect((await request.get("/assets/0/..%2FCargo.toml")).status()).toBe(404);
});

test("every module that a page loads is named in its head, so none waits for another", async ({ page }) => {
  for (const address of ["/", "/learn/board", "/analysis"]) {
    await page.goto(address);
    const { named, loaded } = await page.evaluate(() => ({
      named: [...document.querySelectorAll("script[src], link[rel=modulepreload]")].map(
        (tag) => tag.getAttribute("src") ?? tag.getAttribute("href"),
      ),
      loaded: performance.getEntriesByType("resource").map(({ name }) => new URL(name).pathname),
    }));
    expect(new Set(loaded.filter((path) => path.endsWith(".js")))).toEqual(new Set(named));
  }
});

test("damaged or newer storage neither breaks the pages nor is overwritten", async ({ page }) => {
  const newer = JSON.stringify({ version: 99, data: { theme: "sepia" } });
  await page.goto("/");
  await page.evaluate((settings) => {
    localStorage.setItem("outflank.settings", settings);
    localStorage.setItem("outflank.games", "{not json");
    localStorage.setItem("outflank.new-game", '{"version":1,"data":[]}');
  }, newer);
  await page.reload();
  await button(page, "Two players at this screen").click();
  await play(page, "f5");
  await button(page, "Settings").click();
  await page.getByLabel("Number the discs").check();
  await expect(square(page, "f5")).toHaveText("1");
  expect(await page.evaluate(() => localStorage.getItem("outflank.settings"))).toBe(newer);
});
