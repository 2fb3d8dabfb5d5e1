// The front page and the game page on small screens, with large text, and after a phone call.
import { expect, PHONE, test } from "./support/fixtures.js";
import { button, openGame, openRoom, play } from "./support/games.js";

/** @import { Locator, Page } from "@playwright/test" */

test.use({ viewport: PHONE });

/** Fails if anything in sight sticks out of the window, or text out of its button or card. @param {Page} page */
async function expectNoOverflow(page) {
  const overflowing = await page.evaluate(() => {
    const { clientWidth, scrollWidth } = document.documentElement;
    const boxes = [...document.querySelectorAll("header, dialog, .card, .button, .segmented, #toast p")];
    const cut = boxes.filter(
      (box) => box.scrollWidth > box.clientWidth + 1 || box.getBoundingClientRect().right > clientWidth + 1,
    );
    return [
      ...(scrollWidth > clientWidth ? ["the page"] : []),
      ...cut.map((box) => box.outerHTML.slice(0, 80)),
    ];
  });
  expect.soft(overflowing).toEqual([]);
}

for (const size of [16, 32]) {
  test(`long names overflow nothing, with text of ${size} pixels`, async ({ page: host, openBrowser }) => {
    const guest = await openBrowser({ viewport: PHONE });
    for (const page of [host, guest]) {
      const devtools = await page.context().newCDPSession(page);
      await devtools.send("Page.setFontSizes", { fontSizes: { standard: size } });
    }
    const name = "W".repeat(32);
    const code = await openGame(host, { opponent: "friend", name });
    await guest.goto(`/g/${code}`);
    await expect(button(guest, "Join")).toBeVisible();
    for (const page of [host, guest]) await expectNoOverflow(page);

    await openRoom(host, guest, { name, clock: { initial: 10_800, increment: 0 } });
    await play(host, "f5");
    await play(guest, "d6");
    await button(host, "Offer draw").click();
    await expect(button(guest, "Accept")).toBeVisible();
    await guest.locator('[data-square="a1"]').click();
    await expect(guest.locator("#toast")).toContainText(name);
    await expectNoOverflow(guest);
    for (const dialog of ["Share", "Settings"]) {
      await button(guest, dialog).click();
      await expectNoOverflow(guest);
      await guest.keyboard.press("Escape");
    }
    await guest.goto("/#options");
    await expect(guest.locator("#unfinished")).toContainText(name);
    await guest.getByRole("radio", { name: "Other" }).check();
    await expectNoOverflow(guest);
    await guest.goto("/no/such/page");
    await expectNoOverflow(guest);
  });
}

test("the levels stand in one row on a phone, from the weakest up", async ({ page }) => {
  await page.goto("/");
  await expect(page.getByRole("group", { name: "Bot level" })).toHaveText(/1\s*Classic\s*2/);
  /** @type {[number, string][]} */
  const phones = [
    [320, "en"],
    [414, "en"],
    [360, "en"],
    [360, "fr"],
    [360, "ja"],
  ];
  for (const [width, language] of phones) {
    await page.setViewportSize({ width, height: 640 });
    await page.goto(`/?lang=${language}`);
    const tops = await page
      .locator(".ladder label")
      .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().top));
    expect(new Set(tops).size).toBe(1);
    await expectNoOverflow(page);
  }
});

test("a touch screen is not offered the preview", async ({ openBrowser }) => {
  const page = await openBrowser({ hasTouch: true, isMobile: true });
  await page.goto("/");
  await page.getByRole("button", { name: "Settings" }).click();
  await expect(page.getByLabel("Mark legal moves")).toBeVisible();
  await expect(page.getByLabel("Preview what would turn")).toBeHidden();
});

test("a custom clock that cannot be used is explained at its box", async ({ page }) => {
  await page.goto("/#options");
  await page.getByRole("radio", { name: "Other" }).check();
  const [minutes, seconds] = [page.locator('[name="minutes"]'), page.locator('[name="increment"]')];
  const faults = /** @type {const} */ ([
    [minutes, ["", "-1", "0", "181", "1e12"], "from 0.1 to 180 minutes"],
    [seconds, ["1.5", "-1", "181"], "a whole number from 0 to 180"],
  ]);
  for (const [box, values, message] of faults) {
    for (const value of values) {
      await box.fill(value);
      await button(page, "Play the bot").click();
      await expect(page.locator("#clock-error")).toContainText(message);
      await expect(page.getByText(message)).toHaveCount(1);
      await expect(page.getByText(message)).toBeInViewport();
      await expect(box).toBeFocused();
    }
    await box.fill("2");
  }
  await button(page, "Play the bot").click();
  await expect(page.locator(".score-clock")).toHaveText(["2:00", "2:00"]);
});

test("a refusal comes into sight, also under a control at the foot of the window", async ({ page }) => {
  /** @param {Locator} lowest @param {Locator} pressed @param {string} message */
  async function expectSeen(lowest, pressed, message) {
    await lowest.evaluate((control) => control.scrollIntoView({ block: "end" }));
    // A click by the mouse might scroll.
    await pressed.dispatchEvent("click");
    await expect(page.locator(message)).toBeInViewport({ ratio: 0.9 });
  }
  await page.route(/\/api\/(games|seeks)$/, (route) =>
    route.request().method() === "POST" ? route.abort() : route.continue(),
  );
  await page.setViewportSize({ ...PHONE, height: 320 });
  await page.goto("/#options");
  const friend = page.locator('button[value="friend"]');
  await expectSeen(friend, friend, "#start-error");

  await page.getByRole("radio", { name: "Other" }).check();
  const minutes = page.locator('[name="minutes"]');
  await minutes.fill("0");
  await expectSeen(minutes, friend, "#clock-error");
  await expect(minutes).toBeFocused();

  await page.goto("/club");
  const lastClock = page.locator("#seek button.clock").last();
  await expectSeen(lastClock, lastClock, "#seek-error");
});

test("a refused clock of one's own moves no button, and its message goes once it is mended", async ({
  page,
}) => {
  await page.goto("/club");
  await page.getByText("Your own clock").click();
  const [days, seek] = [page.locator('[name="days"]'), page.locator('button[value="days"]')];
  const place = () => seek.evaluate((pressed) => pressed.getBoundingClientRect().top + scrollY);
  await days.fill("30");
  await expect(page.locator("#rated-help")).toBeVisible();
  const before = await place();
  await seek.click();
  await expect(days).toHaveAccessibleDescription(/1 to 14 whole days/);
  await expect(days).toHaveAttribute("aria-invalid", "true");
  expect(await place()).toBeCloseTo(before);
  await days.fill("3");
  await expect(days).toHaveAccessibleDescription("");
  await expect(days).not.toHaveAttribute("aria-invalid", "true");
});

test("sound comes back after its context was interrupted", async ({ page }) => {
  await openGame(page, { opponent: "local" });
  await page.evaluate(() => {
    const { dataset } = document.body;
    dataset.audio = "running";
    Object.defineProperty(AudioContext.prototype, "state", { get: () => dataset.audio });
    AudioContext.prototype.resume = async () => {
      dataset.audio = "running";
    };
    OscillatorNode.prototype.start = () => document.body.setAttribute("data-heard", `${dataset.audio}`);
    OscillatorNode.prototype.stop = () => {};
  });
  await play(page, "f5");
  await page.evaluate(() => Object.assign(document.body.dataset, { audio: "interrupted", heard: "" }));
  await play(page, "d6");
  await expect(page.locator("body")).toHaveAttribute("data-heard", "running");
});

test("the theme follows the system unless one is chosen, and prints light", async ({ page }) => {
  const [light, dark] = ["rgb(242, 240, 234)", "rgb(20, 22, 21)"];
  const html = page.locator("html");
  await page.goto("/");
  await expect(html).toHaveCSS("background-color", light);
  await page.emulateMedia({ colorScheme: "dark" });
  await expect(html).toHaveCSS("background-color", dark);
  await button(page, "Settings").click();
  await page.getByLabel("Light").check();
  await expect(html).toHaveCSS("background-color", light);
  await page.getByLabel("Dark").check();
  await page.emulateMedia({ media: "print" });
  await expect(html).toHaveCSS("background-color", "rgb(255, 255, 255)");
});
