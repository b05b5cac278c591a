import { defineConfig } from "@playwright/test";
import { findBrowser, QUIET_BROWSER_FLAGS } from "../scripts/find-browser";
import { LAN_HOST } from "./support/server";

export default defineConfig({
  testDir: ".",
  outputDir: "../test-results",
  globalSetup: "./support/global-setup.ts",
  projects: [{ name: "tests" }, { name: "screenshots", testMatch: "screenshots.ts" }],
  fullyParallel: true,
  workers: 2,
  retries: 0,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  // Only there to end a hang: no test measures time.
  timeout: 240_000,
  // A review gives way to all other work, so on busy cores it takes ten times as long.
  expect: { timeout: 60_000 },
  use: {
    actionTimeout: 20_000,
    launchOptions: {
      executablePath: findBrowser(),
      args: [...QUIET_BROWSER_FLAGS, `--host-resolver-rules=MAP ${LAN_HOST} 127.0.0.1`],
    },
  },
});
