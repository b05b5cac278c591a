import { type Berth, berthsFor } from "./berth";
import { isRefusal, type Refusal, refuse } from "./refusal";
import type { Rules } from "./rules";
import { tooClose } from "./spacing";

/** Counted in comparisons of two berths, not in time, so that every machine gives one answer. */
const SEARCH_BUDGET = 1_000_000;

/** Why no game can be played under these rules, or null if one can. */
export function whyUnplayable(rules: Rules): Refusal | null {
  const packed = packFleet(rules);
  return isRefusal(packed) ? packed : null;
}

/** One legal layout in fleet order, always the same one, or the reason none was found. */
export function packFleet(rules: Rules): Berth[] | Refusal {
  const board = `a board of ${rules.rows} by ${rules.columns}`;
  const tooLong = rules.fleet.find((kind) => kind.length > Math.max(rules.rows, rules.columns));
  if (tooLong) {
    const message = `The ${tooLong.name} is ${tooLong.length} cells long, too long for ${board}.`;
    return refuse("ship_too_long", message);
  }
  const cells = rules.fleet.reduce((sum, kind) => sum + kind.length, 0);
  if (cells > rules.rows * rules.columns) {
    const message = `The fleet covers ${cells} cells, more than there are on ${board}.`;
    return refuse("fleet_too_crowded", message);
  }
  const advice =
    rules.spacing === "touching"
      ? "Remove or shorten a ship, or enlarge the board."
      : "Remove or shorten a ship, enlarge the board, or let ships touch.";
  return (
    search(rules) ?? refuse("fleet_too_crowded", `The fleet is too crowded on ${board}. ${advice}`)
  );
}

interface Unplaced {
  readonly index: number;
  readonly length: number;
  readonly berths: readonly Berth[];
}

/** Places the longest ship first, and backs up when some ship is left with nowhere to go. */
function search(rules: Rules): Berth[] | null {
  const layout: Berth[] = [];
  let budget = SEARCH_BUDGET;

  function place([ship, ...rest]: readonly Unplaced[]): boolean {
    if (!ship) return true;
    for (const [position, chosen] of ship.berths.entries()) {
      if (budget <= 0) return false;
      layout[ship.index] = chosen;
      const narrowed = rest.map((other) => {
        // Ships of one length can swap places, so trying them in one order is enough.
        const open = other.length === ship.length ? ship.berths.slice(position + 1) : other.berths;
        budget -= open.length + 1;
        const berths = open.filter(({ extent }) => !tooClose(rules.spacing, extent, chosen.extent));
        return { ...other, berths };
      });
      if (narrowed.every((other) => other.berths.length > 0) && place(narrowed)) return true;
    }
    return false;
  }

  const longestFirst = rules.fleet
    .map(({ length }, index) => ({ index, length, berths: berthsFor(rules, length) }))
    .sort((a, b) => b.length - a.length);
  return place(longestFirst) ? layout : null;
}
