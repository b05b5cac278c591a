import type { Group, Knowledge, Size } from "@/lib/rules";
import { cellCount } from "@/lib/rules";
import type { Estimate, Whereabouts } from "./estimate";
import { spread } from "./tally";

// The likeliest cell is not the best one. Big ships get found on the way, and games are lost
// hunting the smallest, so a shot is also worth what it does for that hunt.

/** While hunting, how much finding a ship of each length counts. Other lengths count once. */
const URGENCY: Readonly<Record<number, number>> = { 2: 8, 3: 2 };
/** The bonus for keeping to a pattern, while a ship of two is afloat and afterwards. */
const CHECKERBOARD_BONUS = 1.3;
const DIAGONAL_BONUS = 1.15;
/** While targeting, added to a chance for each way the smallest ship could lie through the cell. */
const SEARCH_BONUS = 0.02;

export function urgencyOf({ length }: Group): number {
  return URGENCY[length] ?? 1;
}

/** With no sinking told, a ship is given up for sunk once no cell has this chance of being part of it. */
const PROBABLY_SUNK_BELOW = 0.15;

export function seemsHunting(
  { rules, isHunting, canFireAt }: Knowledge,
  { known }: Estimate,
): boolean {
  if (rules.announce !== "nothing") return isHunting;
  return known.every((chance, cell) => chance < PROBABLY_SUNK_BELOW || !canFireAt(cell));
}

/** What a shot at each cell is worth. It is zero exactly where no ship is thought to fit. */
export function worthOf({ rules, isHunting }: Knowledge, estimated: Estimate): Float64Array {
  const { chances, whereabouts } = estimated;
  const smallest = whereabouts.findLast(({ group }) => group.length > 1);
  // With no sinking told there is no hunt for one ship, and the likeliest cell does best.
  if (!smallest || rules.announce === "nothing") return chances;
  return isHunting
    ? huntingWorth(rules, estimated, smallest)
    : targetingWorth(rules, chances, smallest);
}

/** A shaped ship can slip between the diagonals. */
function patternBonus({ length, shape }: Group): number {
  if (shape) return 1;
  return length === 2 ? CHECKERBOARD_BONUS : DIAGONAL_BONUS;
}

function huntingWorth(
  size: Size,
  { chances, whereabouts }: Estimate,
  smallest: Whereabouts,
): Float64Array {
  const pattern = quickestPattern(size, smallest);
  const bonus = patternBonus(smallest.group);
  return chances.map((chance, cell) => {
    let worth = 0;
    for (const { group, density } of whereabouts) {
      worth += urgencyOf(group) * group.count * (density[cell] as number);
    }
    return (worth || chance) * (pattern(cell) ? bonus : 1);
  });
}

/**
 * Every ship of length N crosses each set of diagonals N apart. This is the set with the fewest
 * cells left where the ship could be.
 */
function quickestPattern(
  size: Size,
  { group: { length }, density }: Whereabouts,
): (cell: number) => boolean {
  const rising = (cell: number): number =>
    (Math.floor(cell / size.columns) + (cell % size.columns)) % length;
  const falling = (cell: number): number =>
    length + ((Math.floor(cell / size.columns) * (length - 1) + (cell % size.columns)) % length);
  const cellsLeft = new Array<number>(2 * length).fill(0);
  for (let cell = 0; cell < density.length; cell++) {
    if (density[cell] === 0) continue;
    for (const set of [rising(cell), falling(cell)])
      cellsLeft[set] = (cellsLeft[set] as number) + 1;
  }
  const fewest = Math.min(...cellsLeft);
  return (cell) => cellsLeft[rising(cell)] === fewest || cellsLeft[falling(cell)] === fewest;
}

/** Among shots about as likely to hit, prefers one that rules out more of the smallest ship. */
function targetingWorth(size: Size, chances: Float64Array, { group }: Whereabouts): Float64Array {
  const waysThrough = new Float64Array(cellCount(size));
  for (const candidate of group.untouched)
    spread(waysThrough, candidate.cells.list, 1 / (group.length - 1));
  return chances.map(
    (chance, cell) => chance && chance + SEARCH_BONUS * (waysThrough[cell] as number),
  );
}
