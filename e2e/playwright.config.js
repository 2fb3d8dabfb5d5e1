import { defineConfig } from "@playwright/test";
import { chromiumOptions } from "./support/programs.js";

export default defineConfig({
  testMatch: "**/*.spec.js",
  outputDir: "test-results",
  forbidOnly: Boolean(process.env.CI),
  // Each worker has a server of its own.
  workers: 2,
  fullyParallel: true,
  reporter: "list",
  // Tests wait on conditions, so these only bound a failure on a slow machine.
  timeout: 300_000,
  use: {
    launchOptions: chromiumOptions(),
    viewport: { width: 1280, height: 800 },
    reducedMotion: "reduce",
    actionTimeout: 30_000,
    screenshot: "only-on-failure",
  },
});
