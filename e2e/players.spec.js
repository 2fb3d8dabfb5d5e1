// Accounts, seeks, ratings and slow games, as their players meet them.
import { DESKTOP, expect, expectAccessible, PHONE, test } from "./support/fixtures.js";
import { button, connected, headline, play, squaresOf, WIPE_OUT } from "./support/games.js";
import { expectNoEnglish, PSEUDO } from "./support/pseudo.js";

/** @import { Page } from "@playwright/test" */

const PASSWORD = "correct horse";

/** @param {Page} page @param {string} form @param {Record<string, string>} fields */
async function submit(page, form, fields) {
  for (const [name, value] of Object.entries(fields))
    await page.locator(`#${form} [name="${name}"]`).fill(value);
  await page.locator(`#${form} button`).click();
}

/** @param {Page} page */
const saved = (page) => expect(page.locator("#sync-state")).toContainText("are saved");

/** @param {Page} page @param {string} name @returns {Promise<string>} The recovery code. */
async function register(page, name) {
  await page.goto("/account#register");
  await submit(page, "register-form", { name, password: PASSWORD });
  await expect(page.locator("#recovery-code")).toBeVisible();
  const code = await page.locator("#recovery-code").innerText();
  await button(page, "I have saved it").click();
  await saved(page);
  return code;
}

/** @param {Page} page @param {string} name */
async function signIn(page, name, password = PASSWORD) {
  await page.goto("/account#sign-in");
  await submit(page, "sign-in-form", { name, password });
  await expect(page.locator("#own-name")).toHaveText(name);
  await saved(page);
}

/** @param {Page} page @param {string} name @returns {Promise<any>} */
const stored = (page, name) =>
  page.evaluate((key) => JSON.parse(localStorage.getItem(`outflank.${key}`) ?? "{}").data, name);

/** Runs one of the pages' own functions. @param {Page} page @param {string} path @param {string} name @param {unknown[]} values */
const call = (page, path, name, ...values) =>
  page.evaluate(
    async ([path, name, values]) => {
      const site = document.querySelector('script[src$="/site.js"]')?.getAttribute("src") ?? "";
      return (await import(site.replace("site.js", path)))[name](...values);
    },
    /** @type {const} */ ([path, name, values]),
  );

/** @param {Page} page @param {string} id */
const solve = (page, id) => call(page, "learn/progress.js", "markSolved", id);

/** @param {Page} one @param {string} id @param {number} rating */
const attempt = (one, id, rating) =>
  call(one, "puzzles/progress.js", "noteAttempt", { id, theme: "corners", solved: true }, rating);

/** @param {Page} page @param {string} label */
const clock = (page, label) => page.locator(".clock", { hasText: label });

test("two strangers meet by a seek and are rated, and one finds it all on another device", async ({
  page,
  openBrowser,
}) => {
  const other = await openBrowser({ viewport: PHONE });
  await page.goto("/learn");
  const exercises = await page.locator("[data-lesson]").first().getAttribute("data-exercises");
  for (const id of exercises?.split(" ") ?? []) await solve(page, id);
  await register(page, "Alice");
  await register(other, "ボブ");

  await page.goto("/club");
  await clock(page, "5+3").click();
  await expect(page.locator(".own-seek")).toContainText("5+3 · Rated");
  await expectAccessible(page);
  await page.getByRole("link", { name: "Solve puzzles" }).click();
  await expect(page.getByRole("img", { name: "Looking for an opponent" })).toBeVisible();
  await other.goto("/club");
  await expect(clock(other, "5+3")).toContainText("1 waiting");
  await clock(other, "5+3").click();
  for (const one of [page, other]) {
    await one.waitForURL("**/g/*");
    await connected(one);
    await expect(one.locator("#undo")).toBeHidden();
    await expect(one.locator("#hint")).toBeHidden();
    await expect(one.locator(".score-note")).toHaveText(["1500?", "1500?"]);
  }
  const aliceIsBlack = (await page.locator(".score-name").first().innerText()) === "Alice";
  for (const [index, name] of squaresOf(WIPE_OUT).entries())
    await play((index % 2 === 0) === aliceIsBlack ? page : other, name);
  for (const one of [page, other]) {
    await expect(one.locator(".score-note")).toHaveText(["1662?", "1338?"]);
    await expect(one.locator(".score-change")).toHaveText(["+162", "−162"]);
  }

  const phone = await openBrowser({ viewport: PHONE });
  await signIn(phone, "Alice");
  await phone.goto("/learn");
  await expect(phone.locator("[data-lesson]").first()).toHaveAttribute("data-done");
  await phone.goto("/");
  await expect(phone.locator("#recent .game-tile")).toContainText("ボブ");
  await phone.goto("/players/alice");
  await expect(phone.locator("#rating b")).toHaveText(aliceIsBlack ? "1662" : "1338");
  await expect(phone.locator("#graph svg")).toBeVisible();
  await expect(phone.locator("#games a")).toHaveAttribute("href", `${new URL(page.url()).pathname}/review`);
  await expectAccessible(phone);
});

test("a forgotten password is recovered, once", async ({ page, openBrowser }) => {
  const recovery_code = await register(page, "Carol");
  const later = await openBrowser({ viewport: PHONE });
  await later.goto("/account");
  await submit(later, "sign-in-form", { name: "Carol", password: "a wrong one" });
  await expect(later.locator("#sign-in-form .field-error")).toHaveText("The name or the password is wrong.");
  await expectAccessible(later);
  await later.getByRole("link", { name: "Forgot your password?" }).click();
  await submit(later, "recover-form", { name: "carol", recovery_code, password: "another one" });
  await expect(later.locator("#recovery-code")).toBeVisible();
  await later.reload();
  await expect(later.locator("#recovery-code")).toHaveText(/^\w{6}(-\w{6}){3}$/);
  await expect(later.locator("#recovery-code")).not.toHaveText(recovery_code);

  await page.reload();
  await expect(page.locator("#sign-in-form")).toBeVisible();
  await signIn(page, "Carol", "another one");
  await expectAccessible(page);
});

test("two devices merge what each did alone, and the next person at one gets none of it", async ({
  page,
  openBrowser,
}) => {
  const laptop = await openBrowser({ viewport: DESKTOP });
  await register(page, "Dan");
  await attempt(page, "both", 1000);
  await saved(page);
  await signIn(laptop, "Dan");

  await laptop.route("**/api/**", (route) => route.abort());
  await solve(laptop, "on-laptop");
  await attempt(laptop, "on-laptop", 1030);
  await expect(laptop.locator("#sync-state")).toContainText("only in this browser");
  await solve(page, "on-phone");
  await attempt(page, "on-phone", 1020);
  await page.request.post("/api/games", { data: { opponent: "local" } });
  await saved(page);

  // The laptop is signed out from afar before it could save, and somebody else sits down at it.
  await button(page, "Sign out everywhere").click();
  await expect(page.locator("#sign-in-form")).toBeVisible();
  await laptop.unrouteAll();
  await laptop.reload();
  await expect(laptop.locator("#sign-in-form")).toBeVisible();
  await register(laptop, "Eve");
  for (const one of [page, laptop])
    expect([await stored(one, "learn"), await stored(one, "puzzles")]).toEqual([undefined, undefined]);
  await solve(laptop, "by-eve");
  await button(laptop, "Sign out").click();
  await expect(laptop.locator("#sign-in-form")).toBeVisible();

  for (const one of [laptop, page]) {
    await signIn(one, "Dan");
    expect((await stored(one, "learn")).solved).toEqual(["on-phone", "on-laptop"]);
    const { rating, attempts } = await stored(one, "puzzles");
    expect([rating, attempts.length]).toEqual([1050, 3]);
  }
});

test("a save whose answer is lost counts once", async ({ page, openBrowser }) => {
  const laptop = await openBrowser({ viewport: DESKTOP });
  /** @param {Page} one @param {string} id @param {number} rating */
  async function practise(one, id, rating) {
    await attempt(one, id, rating);
    const { answered = 0 } = (await stored(one, "counting")) ?? {};
    await call(one, "puzzles/counting-record.js", "noteCount", answered, 2, true);
  }
  await register(page, "Gus");
  await practise(page, "first", 1000);
  await saved(page);
  await page.context().route("**/api/me/progress/*", async (route) => {
    await route.fetch();
    await route.abort();
  });
  await practise(page, "unanswered", 1030);
  await expect(page.locator("#sync-state")).toContainText("only in this browser");
  await signIn(laptop, "Gus");
  await practise(laptop, "later", 1050);
  await saved(laptop);

  await page.context().unrouteAll({ behavior: "wait" });
  await page.reload();
  await saved(page);
  expect((await stored(page, "puzzles")).rating).toBe(1050);
  expect(await stored(page, "counting")).toMatchObject({ answered: 3, right: 3 });
});

test("signing out loses no seat, and leaves none in another tab", async ({ page, openBrowser, request }) => {
  const other = await openBrowser({ viewport: PHONE });
  await register(other, "Ivy");
  await register(page, "Hal");
  const make = async (/** @type {typeof request} */ client) =>
    (await client.post("/api/games", { data: { opponent: "local" } })).json();
  const [ivys, nobodys] = [await make(other.request), await make(request)];
  const tab = await page.context().newPage();
  for (const { code, token } of [ivys, nobodys]) {
    await tab.goto(`/g/${code}#seat=${token}`);
    await expect(tab.locator("#undo")).toBeVisible();
  }

  await Promise.all([tab.waitForEvent("load"), button(page, "Sign out").click()]);
  await connected(tab);
  await expect(tab.locator("#undo")).toBeHidden();
  expect(await tab.evaluate(() => sessionStorage.getItem("outflank.seats"))).toBeNull();
  await tab.goBack();
  await connected(tab);
  await expect(tab.locator("#undo")).toBeHidden();

  await signIn(page, "Hal");
  const { unfinished } = await (await page.request.get("/api/me/games")).json();
  expect(unfinished).toMatchObject([{ code: nobodys.code }]);
  expect(await stored(page, "games")).toMatchObject([{ code: ivys.code, seats: [{ token: ivys.token }] }]);
});

test("a player is led back to a running game, also after being signed out from afar", async ({
  page,
  openBrowser,
}) => {
  const [phone, guest] = [await openBrowser({ viewport: PHONE }), await openBrowser({ viewport: PHONE })];
  await register(page, "Jo");
  await signIn(phone, "Jo");
  const data = { clock: { initial: 900, increment: 7 }, opponent: "Jo" };
  const { id } = await (await guest.request.post("/api/seeks", { data })).json();
  const { code } = await (await page.request.post(`/api/seeks/${id}/accept`)).json();
  await phone.goto("/club");
  await expect(phone.locator("#own-standing")).toHaveText("Jo 1500?");
  await expect(phone.locator("#playing")).toBeInViewport();
  await clock(phone, "1+0").click();
  await expect(phone.locator("#seek-error")).toContainText("You are in a game");
  await phone.locator("#playing a").click();
  await expect(phone.locator("#abort")).toBeVisible();

  await button(page, "Sign out everywhere").click();
  await expect(page.locator("#sign-in-form")).toBeVisible();
  await phone.reload();
  await expect(phone.locator("#abort")).toBeHidden();
  await phone.locator(".calls").getByRole("link", { name: "Sign in" }).click();
  await submit(phone, "sign-in-form", { name: "Jo", password: PASSWORD });
  await phone.waitForURL(`**/g/${code}`);
  await expect(phone.locator("#abort")).toBeVisible();

  await phone.goto("/account");
  await phone.getByText("Delete the account").click();
  await submit(phone, "delete", { password: "a wrong one" });
  await expect(phone.locator("#delete .field-error")).toContainText("wrong");
  await submit(phone, "delete", { password: PASSWORD });
  await expect(phone.locator("#sign-in-form")).toBeVisible();
});

test("the front page marks a guest who types an account's name", async ({ page, request }) => {
  const made = await request.post("/api/games", { data: { opponent: "friend", name: "Alice" } });
  await page.request.post(`/api/games/${(await made.json()).code}/join`, { data: {} });
  await page.goto("/");
  await expect(page.locator("#unfinished .game-tile b")).toHaveText("Against Alice (guest)");
});

test("no state of the account, the club or a profile shows English", async ({ openBrowser }) => {
  const [page, guest] = [await openBrowser(PSEUDO), await openBrowser(PSEUDO)];
  /** @param {Page} one @param {string} selector */
  async function check(one, selector) {
    await expect(one.locator(`${selector} >> visible=true`).first()).toContainText(/\S/);
    // The browser words dates.
    const month = (/** @type {"long" | "short"} */ month) => new Date().toLocaleString("en", { month });
    await expectNoEnglish(one, { allow: [month("long"), month("short")] });
  }
  await page.goto("/account");
  await submit(page, "sign-in-form", { name: "林", password: PASSWORD });
  await check(page, "#sign-in-form .field-error");
  await page.goto("/account#register");
  await submit(page, "register-form", { name: "林", password: PASSWORD });
  await check(page, "#recovery-code");
  await page.locator("#code-saved").click();
  await check(page, "#sync-state");

  // Other tests' players are in the lists.
  const checkClub = async (/** @type {Page} */ one, /** @type {string} */ selector) => {
    await expect(one.locator(selector).first()).toContainText(/\S/);
    await expectNoEnglish(one, { except: "bdi" });
  };
  await page.goto("/club");
  await clock(page, "20+0").click();
  await checkClub(page, ".own-seek");
  await guest.goto("/club");
  await checkClub(guest, "#seeks a.button");
  await page.locator(".own-seek button").first().click();
  await guest.goto("/players/森");
  await check(guest, "h1");
  await guest.goto("/players/林");
  await check(guest, "#more p");
  await guest.locator("#profile-actions a").click();
  await clock(guest, "20+0").click();
  await checkClub(guest, ".own-seek");
  await page.goto("/account");
  await check(page, ".calls b");
  await page.locator(".calls .primary").click();
  await page.waitForURL("**/g/*");
  await check(page, ".score-note");

  for (const opponent of ["bot", "bot", "bot"]) {
    const { code } = await (await page.request.post("/api/games", { data: { opponent } })).json();
    await page.request.post(`/api/games/${code}/resign`, { data: {} });
  }
  await page.goto("/players/林");
  await check(page, "#games a");
  await check(page, "#estimate");
});

test("what two devices have both changed is merged by each value's rule", async ({ page }) => {
  await page.goto("/account");
  /** @param {string} name @param {unknown[]} values */
  const merged = async (name, ...values) =>
    (
      await call(
        page,
        "players/synced.js",
        "mergeSaved",
        name,
        ...values.map((data) => data && { version: 1, data }),
      )
    ).data;
  const [a, b, c] = ["a", "b", "c"].map((position) => ({ position, due: 1 }));
  expect(await merged("mistakes", [a, b], [{ ...a, due: null }, b, c], [{ ...a, due: 9 }])).toEqual([
    { ...a, due: null },
    c,
  ]);
  const daily = (/** @type {number} */ day, /** @type {number} */ streak) => ({
    daily: { date: `2026-12-${day}`, streak },
  });
  expect(await merged("puzzles", daily(10, 1), daily(12, 3), daily(14, 2))).toEqual(daily(14, 5));
  expect(await merged("puzzles", daily(10, 1), daily(11, 2), daily(14, 2))).toEqual(daily(14, 2));
  const [light, dark] = [
    { theme: "light", sound: true },
    { theme: "dark", sound: true },
  ];
  expect(await merged("settings", light, { ...light, sound: false }, dark)).toEqual({
    theme: "dark",
    sound: false,
  });
  expect(await merged("settings", undefined, light, dark)).toEqual(dark);
  /** @param {number} here @param {number} there */
  const counted = (here, there) => ({
    answered: 4 + here + there,
    right: 2 + there,
    tallies: { here: { answered: here, right: 0 }, there: { answered: there, right: there } },
  });
  expect(await merged("counting", counted(0, 0), counted(1, 0), counted(0, 1))).toEqual(counted(1, 1));
  expect(await merged("counting", counted(0, 0), counted(3, 0), counted(2, 5))).toEqual(counted(3, 5));
  const gained = (/** @type {string} */ id) => ({ rating: 1012, attempts: [{ id, gain: 12 }] });
  expect((await merged("puzzles", { rating: 1000, attempts: [] }, gained("a"), gained("b"))).rating).toBe(
    1024,
  );
  expect(
    await merged("reviewed", {}, { x: { changed: 1 }, y: { changed: 5 } }, { x: { changed: 2 } }),
  ).toEqual({ x: { changed: 2 }, y: { changed: 5 } });
});

test("a slow challenge is answered from any page, and the turn shows first and in the title", async ({
  page,
  openBrowser,
}) => {
  const guest = await openBrowser({ viewport: PHONE });
  await register(page, "Frank");
  await guest.goto("/club?challenge=Frank");
  await guest.locator(".clock").first().click();
  await expect(guest.locator(".own-seek")).toContainText("as soon as Frank accepts");
  await button(guest, "Cancel").click();
  await expect(guest.locator(".own-seek")).toHaveCount(0);
  await guest.getByRole("textbox", { name: "Find a player" }).fill("fran");
  await button(guest, "Find").click();
  await expect(guest.locator("#find-error")).toContainText("Give the whole name");
  await guest.goto("/players/Frank");
  // On a slow line, the tap comes before the page's script.
  const script = new Promise((held) => guest.route("**/js/club/main.js", held, { times: 1 }));
  await guest.getByRole("link", { name: "Challenge" }).click();
  await clock(guest, "3 days").click();
  await (await script).continue();
  await expect(guest.locator(".own-seek")).toContainText("Waiting for Frank");
  await page.goto("/learn");
  await expect(page.locator(".calls")).toContainText("3 days a move · Casual");
  await button(page, "Accept").click();
  for (const one of [page, guest]) await one.waitForURL("**/g/*");
  await expect(page.locator(".score-clock")).toHaveText(["3d 0h", "3d 0h"]);

  const black = (await page.locator(".score-name").first().innerText()) === "Frank" ? page : guest;
  const game = black.url();
  for (const opponent of ["friend", "friend"]) await black.request.post("/api/games", { data: { opponent } });
  // As Safari does after a week away. The cookie still holds the seat.
  await black.goto("/healthz");
  await black.evaluate(() => [localStorage.clear(), sessionStorage.clear()]);
  await black.goto("/");
  await expect(black).toHaveTitle(/^\(1\) Your turn · /);
  await expect(button(black, "Show all 3")).toBeVisible();
  const tile = black.locator("#unfinished .game-tile").first();
  await expect(tile).toContainText(/2 days left\s*3 days a move · Casual/);
  await expect(tile.locator("button")).toHaveCount(0);
  await tile.locator("a").click();
  await expect(black).toHaveURL(game);
  await play(black, "f5");
  await expect(headline(black === page ? guest : page)).toHaveText("Your move");
});

test("the keyboard's focus stays with its seek while others come, and passes to no other", async ({
  page,
}) => {
  let ids = ["watched"];
  await page.route("**/api/lobby", async (route) => {
    const terms = {
      name: null,
      rating: null,
      clock: { initial: 60, increment: 0 },
      rated: false,
      own: false,
    };
    const seeks = ids.map((id) => ({ id, ...terms }));
    await route.fulfill({ json: { others: 0, guests: 0, players: [], games: [], running: 0, seeks } });
  });
  const offers = page.locator("#seeks button");
  /** @param {...string} listed */
  async function list(...listed) {
    ids = listed;
    await page.evaluate(() => dispatchEvent(new Event("online")));
    await expect(offers).toHaveCount(ids.length);
  }
  await page.goto("/club");
  await offers.focus();
  await list("newer", "watched");
  await expect(offers.last()).toBeFocused();
  await list("newer");
  await expect(page.locator("#seeks")).toBeFocused();
});
