import { defineConfig } from "@playwright/test";
import { LIGHT_BROWSER, WHOLE_BROWSER } from "./support/browsers";

export default defineConfig({
  testDir: ".",
  outputDir: "../test-results",
  globalSetup: "./support/global-setup.ts",
  projects: [
    { name: "tests", use: { launchOptions: LIGHT_BROWSER } },
    { name: "screenshots", testMatch: "screenshots.ts", use: { launchOptions: WHOLE_BROWSER } },
  ],
  fullyParallel: true,
  workers: 2,
  retries: 0,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  // Only there to end a hang: no test measures time.
  timeout: 240_000,
  // A review gives way to all other work, so on busy cores it takes ten times as long.
  expect: { timeout: 60_000 },
  use: { actionTimeout: 20_000 },
});
