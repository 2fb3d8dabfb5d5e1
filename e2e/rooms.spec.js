// Games between friends, each in a browser of their own.
import { expect, expectAccessible, square, test } from "./support/fixtures.js";
import {
  button,
  connected,
  headline,
  listedMoves,
  openGame,
  openRoom,
  play,
  scorePanel,
  squaresOf,
  TO_A_PASS,
} from "./support/games.js";

test("a whole room game, with a pass, a reload, a spectator and a review", async ({
  page: host,
  openBrowser,
}) => {
  const name = "<b>Ada</b> & co";
  await host.goto("/");
  await button(host, "Play a friend").click();
  await host.locator("#invite").getByLabel("Your name").fill(name);
  await host.keyboard.press("Enter");
  const code = await host.locator(".room-code").innerText();
  await expect(host.getByLabel("Link to this room")).toHaveValue(host.url());
  await expect(host.getByAltText("QR code")).not.toHaveJSProperty("naturalWidth", 0);
  await expect(host.locator("#loopback")).toContainText("--listen 0.0.0.0:");
  await expectAccessible(host);

  const guest = await openBrowser({ colorScheme: "dark" });
  await guest.goto("/");
  await guest.getByLabel("Have a room code?").fill(`${code.slice(0, 3)} ${code.slice(3)}`.toLowerCase());
  await button(guest, "Join").click();
  await expect(guest.locator(".score-name")).toHaveText([name, "You"]);
  await square(guest, "f5").click();
  await expect(guest.locator("#toast")).toHaveText(`It is ${name}’s turn.`);

  for (const [index, move] of squaresOf(TO_A_PASS).entries()) await play(index % 2 ? guest : host, move);
  await expect(host.locator("#pass-banner")).toContainText("You have no move, so White plays again");
  await expect(guest.locator(".status-detail")).toHaveText("Black has no move, so you play again.");
  await guest.reload();
  await play(guest, "e3");
  await expect(host.locator(".status-detail")).toHaveText("You had no move, so White played again.");
  await expectAccessible(guest);

  const spectator = await openBrowser();
  await spectator.goto(`/g/${code}`);
  await expect(spectator.locator("#status")).toContainText("Black had no move");
  await expect(host.locator("#spectators")).toHaveText("1 watching");
  await square(spectator, "e2").click();
  await expect(spectator.locator("#toast")).toHaveText("You are watching. Both seats are taken.");
  await expect(button(spectator, "Resign")).toBeHidden();
  await spectator.goto("about:blank");
  await expect(host.locator("#spectators")).toBeHidden();

  const fetchState = async () => (await host.request.get(`/api/games/${code}`)).json();
  let state = await fetchState();
  while (state.status === "playing") {
    const { version, to_move: mover, legal } = state;
    await play(mover === "black" ? host : guest, legal[0]);
    await expect.poll(async () => (await fetchState()).version).toBeGreaterThan(version);
    state = await fetchState();
  }
  await spectator.goto(`/g/${code}`);
  for (const page of [host, guest, spectator]) {
    await expect(page.getByRole("link", { name: "Review" })).toBeVisible();
    await expect(page.locator(".score-count")).toHaveText([`${state.black}`, `${state.white}`]);
    await expect(scorePanel(page, state.winner).getByRole("img", { name: "Ahead" })).toBeVisible();
  }
  await guest.getByRole("link", { name: "Review" }).click();
  await expect(guest.getByRole("table")).toBeVisible({ timeout: 120_000 });
  await expect(guest.locator(".move-note")).toHaveCount(state.turns.length);
});

test("a second tab joins as the opponent, and each tab keeps its seat", async ({ page: first, context }) => {
  await openGame(first, { opponent: "friend" });
  const second = await context.newPage();
  await second.goto(first.url());
  await expect(second.locator("#join")).toContainText("You play White · No clock");
  await expectAccessible(second);
  await button(second, "Join").click();
  await play(first, "f5");
  for (const tab of [first, second]) await tab.reload();
  await play(second, "d6");
  await expect(headline(first)).toHaveText("Your move");

  await second.close();
  await expect(scorePanel(first, "white")).toContainText("away");
  const reopened = await context.newPage();
  await reopened.goto(first.url());
  await expect(scorePanel(reopened, "white")).toContainText("You");
});

test("a waiting room's terms can be changed", async ({ page }) => {
  await openGame(page, { opponent: "friend" });
  await button(page, "Change").click();
  await page.getByRole("radio", { name: "5+0" }).check();
  await button(page, "Play a friend").click();
  await expect(page.locator("#invite")).toContainText("You play Black · 5 min");
});

test("offers of a takeback, a draw and a rematch; then an abort", async ({ page: host, openBrowser }) => {
  const guest = await openBrowser();
  const code = await openRoom(host, guest);
  await play(host, "f5");
  await play(guest, "d6");
  await play(host, "c3");

  await button(host, "Take back").click();
  await expect(guest.locator("#prompt")).toContainText("Black asks to take back a move.");
  await button(guest, "Accept").click();
  await expect(listedMoves(host)).toHaveCount(2);

  // An offer reaches a player who is looking at an earlier move.
  await button(host, "Previous move").click();
  await button(guest, "Offer draw").click();
  await button(host, "Decline").click();
  await expect(guest.locator("#toast")).toHaveText("Your offer was declined.");
  await button(host, "Back to the game").click();
  await button(host, "Offer draw").click();
  await button(guest, "Accept").click();
  await expect(headline(host)).toHaveText("A draw");

  await button(host, "Play again").click();
  await expect(guest.locator("#prompt")).toContainText("Black offers a rematch.");
  await button(guest, "Accept").click();
  for (const page of [host, guest]) await expect(page).not.toHaveURL(new RegExp(code));
  await expect(host.locator(".status-detail")).toHaveText("You play White.");
  await expect(guest.locator(".score-series b")).toHaveText(["½", "½"]);
  await play(guest, "f5");
  await expect(host).toHaveTitle(/Your move/);
  await button(host, "Abort").click();
  await button(host, "Yes, abort").click();
  await expect(headline(guest)).toHaveText("Game aborted");
});

test("a clock runs out", async ({ page }) => {
  await openGame(page, { opponent: "local", clock: { initial: 1, increment: 0 } });
  await expect(page.locator(".score-clock")).toHaveText(["0:01.0", "0:01.0"]);
  await play(page, "f5");
  await play(page, "d6");
  await expect(headline(page)).toHaveText("White wins");
  await expect(page.locator(".status-detail")).toContainText("Black ran out of time");
  await expect(page.locator(".score-clock")).toHaveText(["0:00.0", "0:01.0"]);
});

test("clocks follow the server, and a player who leaves can be claimed against", async ({
  page: host,
  openBrowser,
}) => {
  const guest = await openBrowser();
  await host.clock.setSystemTime(Date.now() + 3_600_000);
  await openRoom(host, guest, { clock: { initial: 600, increment: 0 } });
  // Time stands still for the animation, so a move that waited for it would never be shown.
  await host.emulateMedia({ reducedMotion: "no-preference" });
  await host.evaluate("performance.now = () => 0");
  await play(host, "f5");
  await play(guest, "d6");
  await expect(listedMoves(host)).toHaveCount(2);
  await expect(host.locator(".score-clock")).toHaveText([/^[89]:\d\d$/, "10:00"]);
  await guest.close();
  await play(host, "c3");
  await expect(host.locator("#announcer")).toContainText("White has left the game.");
  await button(host, "Claim the win").click();
  await expect(headline(host)).toHaveText("You win");
});

test("a private link carries a seat to another device", async ({ page, context, openBrowser }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const code = await openGame(page, { opponent: "local" });
  await button(page, "Share").click();
  await page.getByRole("button", { name: "Copy my private link" }).click();
  await expect(page.locator("#toast")).toHaveText("Private link copied");

  const phone = await openBrowser();
  await phone.goto(`/g/${code}#seat=0000`);
  await expect(phone.locator("#toast")).toContainText(/seat/);
  await phone.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await play(phone, "f5");
  await expect(phone).toHaveURL(`/g/${code}`);
  await expect(listedMoves(page)).toHaveCount(1);
});

test("play goes on after the server is killed, with the move made meanwhile", async ({
  page: host,
  openBrowser,
  ownServer: server,
}) => {
  const guest = await openBrowser();
  await openRoom(host, guest, {}, server.url);
  await play(host, "f5");
  await expect(listedMoves(guest)).toHaveCount(1);
  await server.kill();
  await expect(host.locator("#trouble")).toHaveText("Reconnecting…");
  await play(guest, "d6");
  await expect(guest.locator("#trouble")).toContainText("Your move is not saved yet.");
  await server.start();
  await connected(host);
  await play(host, "c3");
  await expect(listedMoves(guest)).toHaveCount(3);
  await expect(guest.locator("#trouble")).toBeEmpty();
});

test("a move goes over the socket, and as a request only if that stays silent", async ({ page }) => {
  let silent = false;
  /** @type {string[]} */
  const swallowed = [];
  await page.routeWebSocket(/live/, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((text) => (silent ? swallowed.push(String(text)) : server.send(text)));
  });
  /** @type {string[]} */
  const posted = [];
  page.on(
    "request",
    (request) => request.url().endsWith("/moves") && posted.push(request.postDataJSON().square),
  );
  const code = await openGame(page, { opponent: "local" });
  const stored = async () => (await (await page.request.get(`/api/games/${code}`)).json()).moves;
  await connected(page);
  await play(page, "f5");
  await expect.poll(stored).toBe("f5");
  silent = true;
  await play(page, "d6");
  await expect.poll(stored).toBe("f5d6");
  expect(posted).toEqual(["d6"]);
  await expect.poll(() => swallowed).toContain('{"ping":1}');
});

test("a 503 is shown and the move is sent again; a refused move is taken off the board", async ({ page }) => {
  await page.routeWebSocket(/live/, (socket) => {
    const server = socket.connectToServer();
    const refusal = JSON.stringify({ error: { code: "any", message: "No." } });
    socket.onMessage((text) => (String(text).includes('"move"') ? socket.send(refusal) : server.send(text)));
  });
  await openGame(page, { opponent: "local" });
  /** @param {number} status @param {string} message */
  const answer = (status, message) =>
    page.route("**/moves", (route) => route.fulfill({ status, json: { error: { code: "any", message } } }));
  await answer(503, "The database is full.");
  await play(page, "f5");
  await expect(page.locator("#trouble")).toHaveText("Your move is not saved yet. The database is full.");
  await expect(headline(page)).toHaveText("Saving your move…");
  await page.unrouteAll();
  await expect(page.locator("#trouble")).toBeEmpty();

  await answer(409, "The board has changed.");
  await page.locator('[data-square="d6"][data-legal]').click();
  await expect(page.locator("#toast")).toHaveText("The board has changed.");
  await expect(listedMoves(page)).toHaveText(["1 f5"]);
});
