import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "@playwright/test";

const PROGRAM_NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
const USUAL_PLACES = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
  "C:\\Program Files (x86)\\Google\\Chrome\\Application\\chrome.exe",
];

function placesOnPath(program: string): string[] {
  return (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, program));
}

/** CHROME_PATH names a browser outright. */
function firstFound(places: readonly string[]): string | undefined {
  return [process.env.CHROME_PATH, ...places].find((path) => path && existsSync(path));
}

/** The path of a Chrome or Chromium on this machine. */
export function findBrowser(): string | undefined {
  return firstFound([
    ...PROGRAM_NAMES.flatMap(placesOnPath),
    ...USUAL_PLACES,
    chromium.executablePath(),
  ]);
}

export function findHeadlessShell(): string | undefined {
  return firstFound(placesOnPath("chromium-headless-shell"));
}

/** A second `--disable-features` replaces Playwright's own, so what matters of that is repeated. */
const UNWANTED_FEATURES = [
  // The address bar's hidden pages cost over a second of processor time for each window.
  ...["WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "WebUIOmniboxFullPopup"],
  ...["AimEnabled", "LensOverlay", "MediaRouter", "NetworkTimeServiceQuerying"],
  ...[
    "OptimizationHints",
    "PreconnectToSearch",
    "HttpsUpgrades",
    "HttpsFirstBalancedModeAutoEnable",
  ],
  ...["AvoidCorsURLLoaderRestartOnRedirect", "AvoidUnnecessaryBeforeUnloadCheckSync"],
  ...["DestroyProfileOnBrowserClose", "PaintHolding"],
];

/** Keeps the browser from calling home, so that it talks only to the site under test. */
export const QUIET_BROWSER_FLAGS = [
  "--disable-background-networking",
  "--disable-component-update",
  `--disable-features=${UNWANTED_FEATURES.join()}`,
  "--disable-gpu",
  "--disable-quic",
  "--disable-sync",
];
