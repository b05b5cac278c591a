// Counts the frames that Chromium draws while shots land, on a phone's screen with the processor slowed four times.

import { chromium } from "@playwright/test";
import { findBrowser, QUIET_BROWSER_FLAGS } from "@/scripts/find-browser";
import { quantile, report } from "./figures";
import { newSite, whileRunning } from "./targets/servers";

const SHOTS = 20;
const SLOWDOWN = 4;

/** Runs in the page: waits for the mark of a shot, and gives the frames a second of its animation. */
const COUNT_FRAMES = `(cell) => new Promise((resolve) => {
  let [start, frames] = [0, 0];
  requestAnimationFrame(function count(now) {
    if (start) frames++;
    else if (/miss|hit|sunk/.test(cell.ariaLabel)) start = now;
    if (start && now - start >= 700) resolve((1000 * frames) / (now - start));
    else requestAnimationFrame(count);
  });
  cell.click();
})`;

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
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });

  const rates: number[] = [];
  for (let shot = 0; shot < SHOTS; shot++) {
    await page.getByRole("heading", { name: "Your shot" }).waitFor();
    rates.push(
      await page.evaluate<number>(
        `(${COUNT_FRAMES})(document.querySelectorAll(".battle-far [data-cell]")[${5 * shot}])`,
      ),
    );
  }
  await browser.close();
  report("Frames a second while a shot lands, median", quantile(rates, 0.5), "fps");
  report("Frames a second while a shot lands, worst", quantile(rates, 0), "fps");
});
