import axeCore from "axe-core";
import { DESKTOP, expect } from "./fixtures";
import { inspectLanguages } from "./inspect-languages";

const WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
const UPRIGHT = { width: 320, height: 568 };
const SIDEWAYS = { width: 568, height: 320 };
/** The last is the size that a tour goes on at. */
const LOOKS = [
  [UPRIGHT, "dark"],
  [SIDEWAYS, null],
  [DESKTOP.viewport, "light"],
];

/** Runs in the page, since axe's whole report takes longer to pass out than to make. */
async function readViolations(tags) {
  // Buttons fade in and colours fade to a new theme. The end of one fade can start another.
  const isFading = ({ playState, effect }) =>
    playState === "running" && effect.getComputedTiming().endTime < Infinity;
  const fades = () => document.getAnimations().filter(isFading);
  while (fades().length > 0) for (const fade of fades()) fade.finish();
  const options = { runOnly: tags, resultTypes: ["violations"], selectors: false };
  const { violations } = await axe.run(options);
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

/** As `inspectInEnglish`, and then in the other languages. */
export async function inspect(player, name) {
  await inspectInEnglish(player, name);
  await inspectLanguages(player.page, name, player.typed);
}

/** Checks that a screen fits 320 px, meets WCAG 2.2 AA in both themes, and uses no other host. */
export async function inspectInEnglish({ page }, name) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axeCore.source);
  for (const [viewport, colorScheme] of LOOKS) {
    const where = `${name} at ${viewport.width} px`;
    await page.setViewportSize(viewport);
    const width = await page.evaluate(() => document.documentElement.scrollWidth);
    expect.soft(width, where).toBe(viewport.width);
    if (!colorScheme) continue;
    await page.emulateMedia({ colorScheme });
    expect.soft(await page.evaluate(readViolations, WCAG_22_AA), where).toEqual([]);
  }
  const fetched = await page.evaluate(() =>
    performance.getEntriesByType("resource").map((entry) => new URL(entry.name).origin),
  );
  expect.soft([...new Set(fetched)], name).toEqual([new URL(page.url()).origin]);
}
