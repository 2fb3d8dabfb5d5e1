// What every browser test starts from: `import { expect, test } from "./support/fixtures.js"`.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { test as base, expect as baseExpect } from "@playwright/test";
import { Server } from "./server.js";

/** @import { BrowserContext, BrowserContextOptions, Locator, Page } from "@playwright/test" */

/** Patient enough for a slow machine, also in scripts that run without the test runner. */
export const expect = baseExpect.configure({ timeout: 30_000 });

export const PHONE = { width: 360, height: 640 };
export const DESKTOP = { width: 1440, height: 900 };

/** @typedef {(options?: BrowserContextOptions) => Promise<Page>} OpenBrowser */

/** @type {typeof base.extend<{ openBrowser: OpenBrowser, ownServer: Server, metered: boolean }, { server: Server, serverGroup: string }>} */
const extend = base.extend;

/**
 * Adds to Playwright's fixtures:
 * - `server`, shared by the tests of a worker, which relative addresses lead to;
 * - the option `serverGroup`. Only tests of one group share a server;
 * - `ownServer`, which a test may kill;
 * - `openBrowser()`, a page in another person's browser;
 * - the option `metered`. Unless a test turns it off, pages do not fetch the engine, and the server answers them.
 *
 * A test fails if any of its pages throws or breaks the Content-Security-Policy.
 */
export const test = extend({
  serverGroup: ["shared", { scope: "worker", option: true }],
  server: [
    async ({ serverGroup: _ }, use) => {
      const server = await new Server(["--bot-pause-ms", "0", "--claim-after-ms", "3000"], {
        cached: true,
      }).start();
      await use(server);
      await server.remove();
    },
    { scope: "worker" },
  ],
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  ownServer: async ({}, use) => {
    const server = await new Server(["--bot-pause-ms", "0"]).start();
    await use(server);
    await server.remove();
  },
  baseURL: ({ server }, use) => use(server.url),
  metered: [true, { option: true }],
  context: async ({ context, metered }, use) => {
    if (metered) await saveData(context);
    const faults = watchForFaults(context);
    await use(context);
    expect(faults).toEqual([]);
  },
  openBrowser: async ({ browser, metered }, use) => {
    /** @type {{ context: BrowserContext, faults: string[] }[]} */
    const opened = [];
    await use(async (options) => {
      const context = await browser.newContext(options);
      if (metered) await saveData(context);
      opened.push({ context, faults: watchForFaults(context) });
      return context.newPage();
    });
    for (const { context } of opened) await context.close();
    expect(opened.flatMap(({ faults }) => faults)).toEqual([]);
  },
});

/** @param {BrowserContext} context */
export const saveData = (context) =>
  context.addInitScript(() => Object.defineProperty(navigator, "connection", { value: { saveData: true } }));

/** @param {BrowserContext} context */
function watchForFaults(context) {
  /** @type {string[]} */
  const faults = [];
  context.on("weberror", (fault) => faults.push(fault.error().stack || String(fault.error())));
  context.on("console", (message) => {
    if (/Content.Security.Policy/.test(message.text())) faults.push(message.text());
  });
  return faults;
}

/**
 * A square of the board in `scope`.
 * @param {Page | Locator} scope
 * @param {string} name
 */
export const square = (scope, name) => scope.locator(`[data-square="${name}"]`);

/**
 * The names of the squares in `scope` that match a selector such as `[data-legal]`, from a1, b1 to h8.
 * @param {Page | Locator} scope
 * @param {string} selector
 */
export const squaresWith = (scope, selector) =>
  scope.locator(`.square${selector}`).evaluateAll((all) => all.map((one) => one.dataset.square ?? ""));

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

/** Fails if axe finds any violation. @param {Page} page */
export async function expectAccessible(page) {
  await page.waitForLoadState();
  // Playwright's adapter would send the whole unminified source twice for every run, which costs more than the run.
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(AXE);
  const violations = await page.evaluate(async () => {
    /** @type {typeof import("axe-core")} */
    const axe = Reflect.get(window, "axe");
    return (await axe.run({ resultTypes: ["violations"] })).violations;
  });
  expect(
    violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.target} ${node.failureSummary}`),
    ),
  ).toEqual([]);
}
