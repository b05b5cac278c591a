import { allPoints, formatCell, PRESETS, parseFleet, pointsOf, sternOf } from "@/lib/rules";

// Every game in a benchmark is this one: both sides fire at the same cells, until the first misses and the second wins.

export const FLEET = "A1-A5 C3-F3 J8-J10 E7-E5 H1-H2";
const HULLS = parseFleet(FLEET) ?? [];

export const SHIPS = HULLS.map((hull) => ({
  at: formatCell(sternOf(hull)),
  direction: hull.direction,
}));
export const SHIP_CELLS = HULLS.map((hull) => pointsOf(hull).map(formatCell));

const WATER = allPoints(PRESETS.classic)
  .map(formatCell)
  .filter((cell) => !SHIP_CELLS.flat().includes(cell));

/** 28 misses and 17 hits, so a game is 90 shots. */
export const AIMS = SHIP_CELLS.flat().flatMap((cell, index) => [
  ...WATER.slice(2 * index, 2 * index + (index < 11 ? 2 : 1)),
  cell,
]);
export const SHOTS_IN_A_GAME = 2 * AIMS.length;

/** Two connected players. */
export interface Table {
  /** Makes a game that is ready for its first shot, and gives its id. */
  deal(): Promise<string>;
  /** Fires the game's Nth shot, counted from 0. It settles when the opponent has heard of it. */
  shoot(number: number): Promise<void>;
  close(): void;
}

export function aimOf(number: number): { seat: 0 | 1; cell: string } {
  const cell = number === SHOTS_IN_A_GAME - 2 ? WATER.at(-1) : AIMS[Math.floor(number / 2)];
  return { seat: number % 2 === 0 ? 0 : 1, cell: cell ?? "" };
}
