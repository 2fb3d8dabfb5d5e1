// Makes the committed pictures from the real pages: the README's screenshot, the link preview and the icons.
// With a folder, `npm run pictures -- FOLDER` instead saves each scene there at both sizes and in both themes.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { DESKTOP, PHONE } from "./support/fixtures.js";
import { button, DRAWN, openGame, openRoom, play, playToTheEnd, TO_A_PASS } from "./support/games.js";
import { chromiumOptions } from "./support/programs.js";
import { Server } from "./support/server.js";

/** @import { Page } from "@playwright/test" */

const root = join(import.meta.dirname, "..");
const images = join(root, "crates/server/assets/img");
const server = new Server();
const browser = await chromium.launch(chromiumOptions());

/** @param {import("@playwright/test").BrowserContextOptions} [options] */
const newPage = (options) => browser.newPage({ baseURL: server.url, reducedMotion: "reduce", ...options });

/** @param {Page} page @param {number} moves Of the drawn game, the last of them played by the guest. */
async function midGame(page, moves) {
  const guest = await newPage();
  const clock = { initial: 300, increment: 3 };
  await openRoom(page, guest, { moves: DRAWN.slice(0, 2 * moves - 4), clock });
  await play(page, DRAWN.slice(2 * moves - 4, 2 * moves - 2));
  await play(guest, DRAWN.slice(2 * moves - 2, 2 * moves));
  await page.waitForSelector("[data-legal]");
  await page.mouse.move(0, 0);
}

/** @type {Record<string, (page: Page) => Promise<unknown>>} */
const scenes = {
  front: (page) => page.goto("/"),
  waiting: (page) => openGame(page, { opponent: "friend" }),
  middle: (page) => midGame(page, 28),
  async pass(page) {
    await openGame(page, { opponent: "local", moves: TO_A_PASS.slice(0, -2) });
    // With no timers, the banner stays up for all four pictures.
    await page.evaluate("setTimeout = () => 0");
    await play(page, "c1");
    await page.waitForSelector("#pass-banner");
  },
  async end(page) {
    await openGame(page, { opponent: "bot", moves: DRAWN.slice(0, 100) });
    await playToTheEnd(page);
    await button(page, "Play again").waitFor();
  },
};

/** @param {string} folder */
async function gallery(folder) {
  const page = await newPage();
  for (const [name, reach] of Object.entries(scenes)) {
    await reach(page);
    for (const [size, viewport] of Object.entries({ phone: PHONE, desktop: DESKTOP })) {
      await page.setViewportSize(viewport);
      for (const colorScheme of /** @type {const} */ (["light", "dark"])) {
        await page.emulateMedia({ colorScheme });
        await page.screenshot({ path: join(folder, `${name}-${size}-${colorScheme}.png`) });
      }
    }
  }
}

async function committedPictures() {
  const page = await newPage({ viewport: { width: 1200, height: 760 }, colorScheme: "dark" });
  await midGame(page, 28);
  await page.screenshot({ path: join(root, "docs/screenshot.png") });
  await page.setViewportSize({ width: 1146, height: 600 });
  await page.screenshot({ path: join(images, "preview.png") });

  // Launchers crop icons to a shape of their own, so the green runs to the edge and the discs stay well inside.
  const icon = readFileSync(join(images, "icon.svg"), "utf8");
  const green = /<rect[^>]* fill="([^"]+)"/.exec(icon)?.[1];
  const canvas = await newPage();
  await canvas.setContent(`<body style="margin: 10%; background: ${green}; line-height: 0">${icon}`);
  for (const size of [192, 512]) {
    await canvas.setViewportSize({ width: size, height: size });
    await canvas.screenshot({ path: join(images, `icon-${size}.png`) });
  }
}

try {
  await server.start();
  await (process.argv[2] ? gallery(process.argv[2]) : committedPictures());
} finally {
  await browser.close();
  await server.remove();
}
