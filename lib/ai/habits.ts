import { boundsOf, candidatesFor, pointsOf, type Rules, type ShipPosition } from "@/lib/rules";
import { type Prior, priorFrom, ringOf } from "./priors";

/** Only the latest games count, so that a change of habit is soon followed. */
export const GAMES_REMEMBERED = 10;

/** How likely each habit is thought to be before any game is seen. */
const PRIOR_ODDS = 0.1;
/** How many ships' worth of doubt a habit keeps. Less lets a few games count for more. */
const DOUBT = 6;

/** Sorts ships into classes. A player has the habit if some classes get more than their share. */
type Habit = (position: ShipPosition, rules: Rules) => string;

const HABITS: readonly Habit[] = [
  function distanceFromEdge(position, rules) {
    const rings = pointsOf(position).map((point) => ringOf(rules, point));
    return Math.max(...rings) === 0 ? "along" : `${Math.min(...rings, 2)}`;
  },
  function orientation(position) {
    const { top, bottom } = boundsOf(position.points);
    return `${top === bottom}`;
  },
  function quarterOfBoard(position, { rows, columns }) {
    const { top, bottom, left, right } = boundsOf(position.points);
    return `${top + bottom < rows - 1} ${left + right < columns - 1}`;
  },
  function theSamePlace(position) {
    return Object.values(boundsOf(position.points)).join();
  },
];

/** A prior, bent towards whatever habits these earlier fleets give good evidence of. */
export function learnPrior(
  rules: Rules,
  base: Prior,
  fleets: readonly (readonly ShipPosition[])[],
): Prior {
  const ships = fleets.slice(-GAMES_REMEMBERED).flat();
  if (ships.length === 0) return base;
  const leanings = HABITS.map((habit) => leaningBy(habit, rules, base, ships));
  return priorFrom(rules, (candidate) =>
    leanings.reduce((weight, leaning) => weight * leaning(candidate), base(candidate)),
  );
}

/**
 * Weighs "the player has this habit" against "it was chance" by how well each would have foretold
 * the ships one by one. Random fleets give little evidence, so learning costs almost nothing there.
 */
function leaningBy(
  habit: Habit,
  rules: Rules,
  base: Prior,
  ships: readonly ShipPosition[],
): (position: ShipPosition) => number {
  const shares = expectedShares(habit, rules, base);
  const seen = new Map<string, number>();
  let shipsSeen = 0;
  function timesItsShare(name: string): number {
    const share = shares.get(name) ?? 1;
    return ((seen.get(name) ?? 0) / share + DOUBT) / (shipsSeen + DOUBT);
  }

  let odds = PRIOR_ODDS;
  for (const name of ships.map((ship) => habit(ship, rules)).filter((each) => shares.has(each))) {
    odds *= timesItsShare(name);
    seen.set(name, (seen.get(name) ?? 0) + 1);
    shipsSeen++;
  }
  const belief = 1 / (1 + 1 / odds);
  return (position) => 1 - belief + belief * timesItsShare(habit(position, rules));
}

/** The share of ships that each class would get from a player without the habit. */
function expectedShares(habit: Habit, rules: Rules, base: Prior): Map<string, number> {
  const shares = new Map<string, number>();
  for (const kind of rules.fleet) {
    const { all } = candidatesFor(rules, kind);
    const total = all.reduce((sum, candidate) => sum + base(candidate), 0) * rules.fleet.length;
    for (const candidate of all) {
      const name = habit(candidate, rules);
      shares.set(name, (shares.get(name) ?? 0) + base(candidate) / total);
    }
  }
  return shares;
}
