// Counts the frames that Chromium draws while shots land, on a phone's screen with the processor slowed four times.

import { chromium } from "@playwright/test";
import { findBrowser, QUIET_BROWSER_FLAGS } from "@/scripts/find-browser";
import { quantile, report } from "./figures";
import { newSite, whileRunning } from "./targets/servers";

const SHOTS = 20;
const SLOWDOWN = 4;

const ANIMATION_MS = 700;

/** Runs in the page: fires, marks when the shot's animation begins, and counts the main thread's frames in it. */
const FIRE = `(cell) => new Promise((resolve) => {
  let [start, frames] = [0, 0];
  requestAnimationFrame(function count(now) {
    if (start) frames++;
    else if (/miss|hit|sunk/.test(cell.ariaLabel)) {
      start = now;
      performance.mark("landing");
    }
    if (start && now - start >= ${ANIMATION_MS}) resolve((1000 * frames) / (now - start));
    else requestAnimationFrame(count);
  });
  cell.click();
})`;

/** The compositor plays the animations, and goes on while the main thread is busy. */
function ratesOnScreen(trace: Buffer): number[] {
  const events: { name: string; ts: number }[] = JSON.parse(trace.toString()).traceEvents;
  const timesOf = (wanted: string): number[] =>
    events.filter(({ name }) => name === wanted).map(({ ts }) => ts / 1000);
  const drawn = timesOf("DrawFrame");
  return timesOf("landing").map(
    (start) =>
      (1000 * drawn.filter((at) => at >= start && at < start + ANIMATION_MS).length) / ANIMATION_MS,
  );
}

// The pause of a site with default settings.
const site = newSite({ COMPUTER_PAUSE_MS: "700" });
await whileRunning([site], async () => {
  const browser = await chromium.launch({
    executablePath: findBrowser(),
    args: QUIET_BROWSER_FLAGS,
  });
  const page = await browser.newPage({ viewport: { width: 375, height: 667 } });
  await page.goto(site.origin);
  for (const name of ["Random", "Ready"])
    await page.getByRole("button", { name, exact: true }).click();
  // On a first visit, this fetches the whole site, and would take the second core.
  await page.evaluate("navigator.serviceWorker.ready");
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });

  await browser.startTracing(page, {
    categories: ["blink.user_timing", "disabled-by-default-devtools.timeline.frame"],
  });
  const rates: number[] = [];
  for (let shot = 0; shot < SHOTS; shot++) {
    await page.getByRole("heading", { name: "Your shot" }).waitFor();
    rates.push(
      await page.evaluate<number>(
        `(${FIRE})(document.querySelectorAll(".battle-far [data-cell]")[${5 * shot}])`,
      ),
    );
  }
  const onScreen = ratesOnScreen(await browser.stopTracing());
  await browser.close();
  report("Frames on screen while a shot lands, median", quantile(onScreen, 0.5), "fps");
  report("Frames on screen while a shot lands, worst", quantile(onScreen, 0), "fps");
  report("Frames of the main thread meanwhile, median", quantile(rates, 0.5), "fps");
});
