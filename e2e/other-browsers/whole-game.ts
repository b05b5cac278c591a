import { writeFileSync } from "node:fs";
import { SHIP_CELLS, SHIPS } from "@/scripts/releases/play";
import { newGuest } from "@/scripts/releases/visitor";
import { expect, test } from "../support/fixtures";
import { DRIVERS, withBrowser } from "./drivers";
import { ENTER } from "./webdriver";

const LIVE = "//*[@data-link='live']";
const headline = (text) => `//h1[normalize-space()='${text}']`;
const button = (name) =>
  `//button[not(@disabled) and (normalize-space()='${name}' or @aria-label='${name}')]`;
const enemyCell = (cell) => `//*[@aria-label='Enemy waters']//*[@data-cell='${cell}']`;
const struck = (cell) =>
  `${enemyCell(cell)}[contains(@aria-label, 'hit') or contains(@aria-label, 'sunk')]`;

/** The Destroyer goes from I1 to E8, by mouse. */
async function placeByDragging(browser, gameId) {
  const place = (path, body) => fetch(path, { method: "POST", body }).then(({ ok }) => ok);
  const fleet = JSON.stringify({ ships: SHIPS });
  expect(await browser.run(place, `/api/v1/games/${gameId}/fleet`, fleet)).toBe(true);
  await browser.click(button("Rearrange"));
  const destroyer = await browser.find(button("Destroyer, I1 to I2"));
  const side = await browser.run((ship) => {
    ship.scrollIntoView({ block: "nearest" });
    return ship.getBoundingClientRect().height;
  }, destroyer);
  await browser.drag(destroyer, 7 * side, -4 * side);
  await browser.find(button("Destroyer, E8 to E9"));
  await browser.click(button("Ready"));
  await browser.find(headline("Your fleet is ready"));
}

async function playWholeGame(browser, origin) {
  const friend = await newGuest(origin);
  const { id, inviteCode } = await friend.post("/games", { opponent: "invite", first: "opponent" });
  await browser.visit(`${origin}/join/${inviteCode}`);
  await browser.click(button("Join the game"));
  await browser.find(LIVE);
  await placeByDragging(browser, id);
  await friend.post(`/games/${id}/fleet`, { ships: SHIPS });

  for (const [turn, cell] of SHIP_CELLS.entries()) {
    if (turn === 8) {
      await browser.reload();
      await browser.find(LIVE);
      for (const earlier of SHIP_CELLS.slice(0, turn)) await browser.find(struck(earlier));
    }
    await browser.find(headline("Your shot"));
    // A click leaves the focus on the board, where the next cell is typed.
    if (turn % 2 === 0) await browser.click(enemyCell(cell));
    else await browser.type(cell.toLowerCase() + ENTER);
    if (turn === SHIP_CELLS.length - 1) break;
    await browser.find(struck(cell));
    const water = `${turn < 10 ? "B" : "D"}${(turn % 10) + 1}`;
    await friend.post(`/games/${id}/shots`, { cells: [water] });
  }

  await browser.find(headline("Victory!"));
  await browser.reload();
  await browser.find(headline("Victory!"));
  const { players } = await friend.get(`/games/${id}`);
  expect(players[1].fleet.at(-1)).toMatchObject({ at: "E8", direction: "right" });
  expect(players[1].shots.map(({ cell }) => cell)).toEqual(SHIP_CELLS);
}

for (const name of Object.keys(DRIVERS)) {
  test(`${name}: a fleet is dragged, and a game is won by mouse and keyboard across a reload`, ({
    server,
  }, testInfo) =>
    withBrowser(name, (browser) =>
      playWholeGame(browser, server.origin).catch(async (error) => {
        writeFileSync(testInfo.outputPath("screen.png"), await browser.screenshot());
        throw error;
      }),
    ));
}
