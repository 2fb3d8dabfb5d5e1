// Plays the main flow in Firefox, over WebDriver BiDi: `npm run firefox [-- SCREENSHOT.png]`.
import assert from "node:assert/strict";
import { launch } from "puppeteer-core";
import { findProgram } from "./support/programs.js";
import { Server } from "./support/server.js";

/** @import { Page } from "puppeteer-core" */

const server = new Server(["--bot-pause-ms", "0"]);
/** @type {unknown[]} */
const faults = [];

/** @param {import("puppeteer-core").Browser} browser @param {string} address */
async function open(browser, address) {
  const page = await browser.newPage();
  page.setDefaultTimeout(60_000);
  page.on("pageerror", (fault) => faults.push(fault));
  await page.goto(address);
  return page;
}

/** @param {Page} page @param {string} selector */
async function click(page, selector) {
  await page.bringToFront();
  await (await page.waitForSelector(selector, { visible: true }))?.click();
}

/** @param {Page} page @param {string} selector */
const textOf = (page, selector) => page.$eval(selector, (found) => found.textContent);

/** @param {Page} page */
async function playTheBot(page) {
  await Promise.all([page.waitForNavigation(), click(page, '[value="bot"]')]);
  await page.waitForSelector("[data-legal]");
  await page.keyboard.type("f5");
  await page.keyboard.press("Enter");
  const review = '#prompt a[href$="/review"]';
  for (;;) {
    await page.waitForSelector(`[data-legal], ${review}`);
    if (await page.$(review)) break;
    await page.click("[data-legal]");
  }
  const state = await (await fetch(page.url().replace("/g/", "/api/games/"))).json();
  assert.equal(state.ending, "played_out");
  assert.equal(await textOf(page, '[data-color="black"] .score-count'), `${state.black}`);
  assert.equal((await page.$$("move-list li button")).length, state.turns.length);
  console.log(`A whole game against the bot: ${await textOf(page, "#status h2")}`);
}

/** @param {Page} host */
async function playAFriend(host) {
  await Promise.all([host.waitForNavigation(), click(host, '[value="friend"]')]);
  const guest = await open(host.browser(), host.url());
  await click(guest, "#join .primary");
  await click(host, '[data-square="f5"][data-legal]');
  await guest.reload();
  await click(guest, '[data-square="d6"][data-legal]');
  await click(host, "#resign");
  await click(host, "#prompt .danger");
  await guest.bringToFront();
  await guest.waitForSelector("#prompt a");
  assert.equal(await textOf(guest, "#status h2"), "You win");
  console.log("A room in two tabs, with a reload and a resignation");
}

const executablePath = findProgram("FIREFOX", ["firefox-esr", "firefox"]);
const browser = await launch({
  browser: "firefox",
  executablePath,
  defaultViewport: { width: 1280, height: 800 },
});
try {
  await server.start();
  const page = await open(browser, server.url);
  await playTheBot(page);
  if (process.argv[2]) await page.screenshot({ path: process.argv[2] });
  await playAFriend(await open(browser, server.url));
  assert.deepEqual(faults, []);
  console.log(`Passed in ${await browser.version()}`);
} finally {
  await browser.close();
  await server.remove();
}
