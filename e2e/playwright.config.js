import { defineConfig } from "@playwright/test";
import { chromiumOptions } from "./support/programs.js";

const { executablePath, args } = chromiumOptions();
/** A test's pages are gone before optimising their scripts has paid. WebAssembly is optimised as usual. */
const SHORT_LIVED = "--js-flags=--max-lazy,--no-maglev,--no-turbofan";

export default defineConfig({
  testMatch: "**/*.spec.js",
  outputDir: "test-results",
  forbidOnly: Boolean(process.env.CI),
  // Each worker has a server of its own. With only two, two cores would often wait.
  workers: 3,
  fullyParallel: true,
  reporter: "list",
  // Tests wait on conditions, so these only bound a failure on a slow machine.
  timeout: 300_000,
  use: {
    launchOptions: { executablePath, args: [...args, SHORT_LIVED] },
    viewport: { width: 1280, height: 800 },
    reducedMotion: "reduce",
    actionTimeout: 30_000,
    screenshot: "only-on-failure",
  },
});
