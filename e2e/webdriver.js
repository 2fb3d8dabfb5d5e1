// Whole games, played and reviewed in the browsers that Playwright cannot drive as they are installed.
// Usage: `npm run webkit` or `npm run firefox`, with `-- FOLDER` to keep screenshots.
import assert from "node:assert/strict";
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { By, error, Key } from "selenium-webdriver";
import { openBrowser } from "./support/browsers.js";
import { DRAWN } from "./support/games.js";
import { Server } from "./support/server.js";

/** @import { WebDriver } from "selenium-webdriver" */

const [browser = "", screenshots] = process.argv.slice(2);
const server = new Server(["--bot-pause-ms", "0"], { cached: true });
const REVIEW = '#prompt a[href*="/review"]';

/** One person at a browser of their own. */
class Person {
  /** @param {WebDriver} driver */
  constructor(driver) {
    this.driver = driver;
  }

  /** @param {import("node:test").TestContext} context @param {string} address */
  static async at(context, address) {
    const { driver, close } = await openBrowser(browser);
    context.after(close);
    await driver.get(address);
    return new Person(driver);
  }

  /**
   * Tries until it gives something. An element may be replaced, or covered, between finding and clicking it.
   * @template T
   * @param {string} what
   * @param {() => Promise<T>} attempt
   */
  until(what, attempt) {
    const passing = [
      error.NoSuchElementError,
      error.StaleElementReferenceError,
      error.ElementClickInterceptedError,
      error.ElementNotInteractableError,
    ];
    const patient = () =>
      attempt().catch((fault) => {
        if (!passing.some((kind) => fault instanceof kind)) throw fault;
      });
    return /** @type {Promise<T>} */ (this.driver.wait(patient, 120_000, `Waiting for ${what}`, 50));
  }

  /** @param {string} selector */
  find(selector) {
    return this.until(selector, () => this.driver.findElement(By.css(selector)));
  }

  /** @param {string} selector */
  async count(selector) {
    return (await this.driver.findElements(By.css(selector))).length;
  }

  /** @param {string} selector */
  click(selector) {
    return this.until(`a click on ${selector}`, async () => {
      if (await this.count(".tap-cover")) return false;
      await this.driver.findElement(By.css(selector)).click();
      return true;
    });
  }

  /** @param {string} selector @param {string} text */
  sees(selector, text) {
    const shown = () => this.driver.findElement(By.css(selector)).getText();
    return this.until(`${text} in ${selector}`, async () => (await shown()) === text);
  }

  /** From now until the page is left, its uncaught errors are kept. */
  watchForFaults() {
    return this.driver.executeScript(`
      const keep = (event) => sessionStorage.setItem("fault", event.message ?? event.reason ?? event.blockedURI);
      for (const type of ["error", "unhandledrejection", "securitypolicyviolation"]) addEventListener(type, keep);
    `);
  }

  /** @param {string} name */
  async screenshot(name) {
    if (!screenshots) return;
    await this.driver.executeAsyncScript(`
      const ending = document.getAnimations().filter((one) => one.effect.getComputedTiming().endTime < 2000);
      Promise.allSettled(ending.map((one) => one.finished)).then(() => requestAnimationFrame(arguments[0]));
    `);
    await mkdir(screenshots, { recursive: true });
    await writeFile(
      join(screenshots, `${browser}-${name}.png`),
      await this.driver.takeScreenshot(),
      "base64",
    );
  }

  async state() {
    const address = await this.driver.getCurrentUrl();
    return (await fetch(address.replace("/g/", "/api/games/"))).json();
  }
}

/**
 * Plays the first legal square until the game is over, each move in the browser of the side to move.
 * @param {Person} black
 * @param {Person} [white] Nobody, for the bot.
 */
async function playOut(black, white) {
  const people = white ? [black, white] : [black];
  for (const person of people) await person.watchForFaults();
  let state = await black.state();
  while (state.status === "playing") {
    const { moves, to_move: color, legal } = state;
    const mover = color === "black" ? black : white;
    await mover?.click(`.game-board [data-square="${legal[0]}"][data-legal]`);
    await black.until("the move to be stored", async () => {
      state = await black.state();
      return state.moves !== moves;
    });
  }
  assert.equal(state.ending, "played_out");
  for (const person of people) {
    await person.find(REVIEW);
    await person.sees('[data-color="black"] .score-count', `${state.black}`);
    assert.equal(await person.count('.game-board [data-disc="white"]'), state.white);
    assert.equal(await person.count("move-list li button"), state.turns.length);
  }
  return state;
}

/** @param {Person} person @param {{ turns: unknown[] }} state */
async function review(person, { turns }) {
  await person.click(REVIEW);
  await person.find('[data-figure="blunders"]');
  await person.watchForFaults();
  await person.until("every move's grade", async () => (await person.count(".move-note")) === turns.length);
  await person.screenshot("summary");
  await person.click("#moves-tab");
  // The exact pass is still changing the page, and WebDriver does not wait for its target to stand still.
  await person.until("the first move", async () => {
    await person.click("move-list li button");
    return (await person.count(".square[data-disc]")) === 5;
  });
  assert.equal(await person.driver.executeScript("return sessionStorage.getItem('fault')"), null);
}

before(() => server.start());
after(() => server.remove());

test(`${browser}: a whole game against the bot, and its review`, async (context) => {
  const player = await Person.at(context, server.url);
  await player.find("#first-move [data-legal]");
  await player.screenshot("home");
  await player.click('[value="bot"]');
  await player.find(".game-board [data-legal]");
  await player.driver.actions().sendKeys("f5", Key.ENTER).perform();
  await player.find('[data-square="f5"][data-disc]');
  await player.screenshot("game");
  await review(player, await playOut(player));
  await player.screenshot("review");
});

test(`${browser}: a whole game against a friend, with a reload, and its review`, async (context) => {
  const host = await Person.at(context, server.url);
  await host.find("#first-move [data-legal]");
  await host.click('[value="friend"]');
  await host.until("the QR code", async () =>
    Number(await (await host.find("#invite img")).getAttribute("naturalWidth")),
  );
  await host.screenshot("waiting");
  const guest = await Person.at(context, await host.driver.getCurrentUrl());
  await guest.click("#join .primary");
  await host.click('[data-square="f5"][data-legal]');
  await guest.find('[data-square="f5"][data-disc]');
  await guest.driver.navigate().refresh();
  const state = await playOut(host, guest);
  await guest.screenshot("over");
  for (const person of [host, guest]) await review(person, state);
});

test(`${browser}: with the server gone, the end of a game against the bot, and its review`, async (context) => {
  const own = await new Server().start();
  context.after(() => own.remove());
  const player = await Person.at(context, own.url);
  await player.find('#offline[data-standing="ready"]');
  await own.kill();
  await player.driver.get(`${own.url}/?moves=${DRAWN.slice(0, 104)}`);
  await player.find("#first-move [picture] [data-disc]");
  await player.click('[value="bot"]');
  await player.find(".local-note");
  await player.watchForFaults();
  await player.until("the end", async () => {
    if (await player.count(REVIEW)) return true;
    await player.driver.findElement(By.css(".game-board [data-legal]")).click();
    return false;
  });
  await player.screenshot("offline");
  await review(player, { turns: Array(await player.count("move-list li button")) });
});
