import { defineConfig } from "@playwright/test";
import usual from "../playwright.config";

// Playwright only runs these tests. It drives none but its own builds of Firefox and WebKit, so the
// system's browsers are driven by WebDriver.
export default defineConfig({
  ...usual,
  outputDir: "../../test-results",
  globalSetup: "../support/global-setup.ts",
  projects: [{ name: "other browsers", testMatch: "whole-game.ts" }],
  workers: 1,
});
