import { pointOf } from "../1-sea/cell";
import { isWithin } from "../1-sea/point";
import { cellsInFleet, LIMITS, type Rules } from "../2-setup/rules";
import { seaOf } from "../2-setup/sea";
import { formKey, isJoined, outlineOf } from "../2-setup/shape";
import { isRefusal, type Refusal, refuse } from "../refusal";
import { type Candidate, candidatesFor, clash } from "./candidates";

/** Counted in comparisons of two candidates, not in time, so that every machine gives one answer. */
const SEARCH_BUDGET = 1_000_000;

/** Why no game can be played under these rules, or null if one can. */
export function whyUnplayable(rules: Rules): Refusal | null {
  const packed = whyMalformed(rules) ?? packFleet(rules);
  return isRefusal(packed) ? packed : null;
}

function whyMalformed(rules: Rules): Refusal | null {
  const { rows, columns, land = [], fleet } = rules;
  const outside = land.find((cell) => !isWithin(rules, pointOf(cell)));
  if (outside) return refuse("bad_rules", { why: "land_off_board", cell: outside, rows, columns });
  if (rules.announce === "nothing" && rules.shots === "afloat")
    return refuse("bad_rules", { why: "afloat_tells" });
  for (const kind of fleet.filter(({ shape }) => shape)) {
    const { name: ship, length } = kind;
    const most = LIMITS.shapeCells.max;
    if (length > most) return refuse("bad_rules", { why: "shape_too_large", ship, length, most });
    if (!isJoined(outlineOf(kind))) return refuse("bad_rules", { why: "shape_in_pieces", ship });
  }
  return null;
}

/** One legal layout in fleet order, always the same one, or the reason none was found. */
export function packFleet(rules: Rules): Candidate[] | Refusal {
  const { rows, columns, fleet, spacing } = rules;
  const tooLong = fleet.find((kind) => !kind.shape && kind.length > Math.max(rows, columns));
  if (tooLong) {
    return refuse("ship_too_long", { ship: tooLong.name, length: tooLong.length, rows, columns });
  }
  const cells = cellsInFleet(rules);
  const water = seaOf(rules).size;
  if (cells > water && rules.land) {
    return refuse("fleet_too_crowded", { why: "more_than_the_sea", cells, water });
  }
  if (cells > water) {
    return refuse("fleet_too_crowded", { why: "more_than_the_board", cells, rows, columns });
  }
  const homeless = fleet.find((kind) => candidatesFor(rules, kind).all.length === 0);
  if (homeless) return refuse("fleet_too_crowded", { why: "no_place", ship: homeless.name });
  const onOpenSea = spacing === "touching" ? "even_touching" : "with_spacing";
  const why = rules.land ? "among_land" : onOpenSea;
  return search(rules) ?? refuse("fleet_too_crowded", { why, rows, columns });
}

interface Unplaced {
  readonly index: number;
  readonly length: number;
  readonly form: string;
  readonly candidates: readonly Candidate[];
}

/** Places the longest ship first, and backs up when some ship is left with nowhere to go. */
function search(rules: Rules): Candidate[] | null {
  const layout: Candidate[] = [];
  let budget = SEARCH_BUDGET;

  function place([ship, ...rest]: readonly Unplaced[]): boolean {
    if (!ship) return true;
    for (const [position, chosen] of ship.candidates.entries()) {
      if (budget <= 0) return false;
      layout[ship.index] = chosen;
      const narrowed = rest.map((other) => {
        // Ships of one form can swap places, so trying them in one order is enough.
        const open =
          other.form === ship.form ? ship.candidates.slice(position + 1) : other.candidates;
        budget -= open.length + 1;
        const candidates = open.filter((each) => !clash(each, chosen));
        return { ...other, candidates };
      });
      if (narrowed.every((other) => other.candidates.length > 0) && place(narrowed)) return true;
    }
    return false;
  }

  const longestFirst = rules.fleet
    .map((kind, index) => ({
      index,
      length: kind.length,
      form: formKey(kind),
      candidates: candidatesFor(rules, kind).all,
    }))
    .sort((a, b) => b.length - a.length);
  return place(longestFirst) ? layout : null;
}
