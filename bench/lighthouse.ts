// Scores the lobby, a game and the daily page with Lighthouse, which tests as a slow phone.

import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { chromium } from "@playwright/test";
import { findBrowser, QUIET_BROWSER_FLAGS } from "@/scripts/find-browser";
import { freePort } from "@/scripts/local-postgres";
import { ROUNDS, reportRounds } from "./figures";
import { newSite, whileRunning } from "./targets/servers";

/** Fetched when needed, since it is as large as all the other tools together. */
const LIGHTHOUSE = "lighthouse@12.8.2";

const CATEGORIES = ["performance", "accessibility", "best-practices", "seo"];
const TIMINGS = ["largest-contentful-paint", "total-blocking-time"];

interface Visit {
  readonly url: string;
  readonly cookie?: string;
}

interface Report {
  readonly categories: Record<string, { score: number }>;
  readonly audits: Record<string, { numericValue: number }>;
}

// A browser that is still starting takes the cores from the page. Lighthouse clears its cache.
const debuggingPort = await freePort();
const browser = await chromium.launch({
  executablePath: findBrowser(),
  args: [...QUIET_BROWSER_FLAGS, `--remote-debugging-port=${debuggingPort}`],
});

/** A battle against the computer, as its player sees it. */
async function openBattle(origin: string): Promise<Visit> {
  const page = await browser.newPage();
  await page.goto(origin);
  for (const name of ["Cadet", "Ready"])
    await page.getByRole("button", { name, exact: true }).click();
  await page.getByRole("grid", { name: "Enemy waters" }).waitFor();
  const [url, cookies] = [page.url(), await page.context().cookies()];
  await page.close();
  return { url, cookie: cookies.map(({ name, value }) => `${name}=${value}`).join("; ") };
}

async function audit({ url, cookie }: Visit): Promise<Report> {
  const flags = [
    ...["--quiet", "--output=json", "--no-enable-error-reporting"],
    `--port=${debuggingPort}`,
    ...(cookie ? [`--extra-headers=${JSON.stringify({ cookie })}`] : []),
  ];
  const { stdout } = await promisify(execFile)("npx", ["--yes", LIGHTHOUSE, url, ...flags], {
    maxBuffer: Infinity,
  });
  return JSON.parse(stdout);
}

const site = newSite();
await whileRunning([site], async () => {
  const visits = {
    Lobby: { url: site.origin },
    Game: await openBattle(site.origin),
    Daily: { url: `${site.origin}/daily` },
  };
  // The first visitor of a day waits for its fleet to be made.
  for (const path of ["/api/v1/daily", "/daily"]) await fetch(site.origin + path);

  const pages = Object.entries(visits).map(([name, visit]) => ({
    name,
    visit,
    reports: [] as Report[],
  }));
  for (let round = 0; round < ROUNDS; round++) {
    for (const { visit, reports } of pages) reports.push(await audit(visit));
  }
  for (const { name, reports } of pages) {
    for (const category of CATEGORIES) {
      const scores = reports.map(({ categories }) => 100 * (categories[category]?.score ?? 0));
      reportRounds(`${name}: ${category}`, scores, "points");
    }
    for (const timing of TIMINGS) {
      const times = reports.map(({ audits }) => audits[timing]?.numericValue ?? Number.NaN);
      reportRounds(`${name}: ${timing}`, times, "ms");
    }
  }
}).finally(() => browser.close());
