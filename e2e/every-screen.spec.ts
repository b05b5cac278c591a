import AxeBuilder from "@axe-core/playwright";
import { DESKTOP, expect, test } from "./support/fixtures";
import { tourOfAGame, tourOfPages, tourOfTheLargestBoard } from "./support/tours";

const WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
const UPRIGHT = { width: 320, height: 568 };
const SIDEWAYS = { width: 568, height: 320 };
/** The last is the size that a tour goes on at. */
const LOOKS = [
  [UPRIGHT, "dark"],
  [SIDEWAYS, null],
  [DESKTOP.viewport, "light"],
];

async function inspect({ page }, name) {
  for (const [viewport, colorScheme] of LOOKS) {
    const where = `${name} at ${viewport.width} px`;
    await page.setViewportSize(viewport);
    const width = await page.evaluate(() => document.documentElement.scrollWidth);
    expect.soft(width, where).toBe(viewport.width);
    if (!colorScheme) continue;
    await page.emulateMedia({ colorScheme });
    const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ["violations"] });
    const { violations } = await axe.withTags(WCAG_22_AA).analyze();
    const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    expect.soft(found, where).toEqual([]);
  }
  const fetched = await page.evaluate(() =>
    performance.getEntriesByType("resource").map((entry) => new URL(entry.name).origin),
  );
  expect.soft([...new Set(fetched)], name).toEqual([new URL(page.url()).origin]);
}

test("every page fits 320 px, meets WCAG 2.2 AA and uses no other host", ({ newPlayer }) =>
  tourOfPages(newPlayer, inspect, "tourist"));

test("so does every phase of a game", ({ newPlayer }) => tourOfAGame(newPlayer, inspect));

test("so does the largest board", ({ newPlayer }) => tourOfTheLargestBoard(newPlayer, inspect));

test("the lobby and a game each load at most 220 kB of JavaScript", async ({ newPlayer }) => {
  const scriptBytes = () =>
    performance
      .getEntriesByType("resource")
      .filter((entry) => new URL(entry.name).pathname.endsWith(".js"))
      .reduce((sum, entry) => sum + entry.encodedBodySize, 0);
  const [player, spectator] = [await newPlayer(), await newPlayer()];
  await player.openLobby("Me");
  const lobby = await player.page.evaluate(scriptBytes);
  await player.playComputer();
  await spectator.page.goto(player.page.url());
  await spectator.isLive();
  const game = await spectator.page.evaluate(scriptBytes);
  console.log(`Compressed JavaScript: lobby ${lobby} bytes, game ${game} bytes`);
  for (const bytes of [lobby, game]) {
    expect(bytes).toBeGreaterThan(100_000);
    expect(bytes).toBeLessThanOrEqual(220_000);
  }
});
