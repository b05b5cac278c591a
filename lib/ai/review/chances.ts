import type { Observation, Point } from "@/lib/rules";
import {
  CellSet,
  cached,
  cellCount,
  formKey,
  isRuledOut,
  isShot,
  isSure,
  knowledgeOf,
  PRESETS,
  pointAt,
  type Random,
  type Rules,
  samePoint,
  seaKey,
  type Tracking,
} from "@/lib/rules";
import { appraise } from "../admiral";
import { shipsIn } from "../layout-walk";
import { countLayouts, type LayoutCounts } from "./count";
import { hasFormula } from "./last-three";
import { sampleLayouts, walkedCounts } from "./sample";

/** The looks at a candidate that one game's review may take, shared among its turns. */
const GAME_BUDGET = 150_000_000;

const PROOF_STEPS = 5_000;
/** How far an unproved chance stays from 0 and from 1. */
const UNPROVED = 0.001;

export interface Chances {
  /**
   * For each cell, the share of the layouts agreeing with the answers that have a ship there. Even in
   * an estimate, 0 and 1 are proved.
   */
  readonly byCell: Float64Array;
  readonly exact: boolean;
}

/** Every game begins here, and it is the slowest count of all. */
const countEmptyBoard = cached(
  16,
  (rules: Rules) => [seaKey(rules), rules.spacing, ...rules.fleet.map(formKey)].join(),
  (rules) => countLayouts(rules, []),
);

/** Gives the chances on one board after each turn at it. Call it with the tracking as it grows. */
export function chancesAlong(
  rules: Rules,
  turns: number,
  random: Random,
): (tracking: Tracking) => Chances {
  const share = GAME_BUDGET / turns;
  const budget = isNoHarderThanClassic(rules) ? Infinity : 2 * share;
  let last: { readonly observations: number; readonly counts: LayoutCounts | null } | undefined;

  /**
   * Counting is slowest before the first hit. A miss removes just the layouts in which it would
   * have hit, and those have one untouched ship fewer, so it is far quicker to count and subtract.
   */
  function count(tracking: Tracking): LayoutCounts | null {
    const miss = tracking.at(-1);
    if (!miss && budget === Infinity) return countEmptyBoard(rules);
    const before = last?.observations === tracking.length - 1 ? last.counts : null;
    const isOpenWater = (each: Observation): boolean =>
      isShot(each)
        ? each.result === "miss"
        : "holdsShip" in each && !each.holdsShip && !isMissed(each.point);
    const isMissed = (point: Point): boolean =>
      miss !== undefined && "point" in miss && samePoint(point, miss.point);
    if (
      !before ||
      !miss ||
      !("point" in miss) ||
      !tracking.every(isOpenWater) ||
      rules.fleet.some((kind) => kind.length === 1)
    ) {
      return countLayouts(rules, tracking, budget);
    }
    const gone = countLayouts(
      rules,
      tracking.with(-1, { point: miss.point, result: "hit" }),
      budget,
    );
    if (!gone) return null;
    const covering = before.covering.map(
      (layouts, cell) => layouts - (gone.covering[cell] as number),
    );
    return { layouts: before.layouts - gone.layouts, covering };
  }

  let latest: readonly [Tracking, Chances] | undefined;
  // At a table, a board is asked about on every turn, and changes only on some.
  return (tracking) => {
    if (latest?.[0] !== tracking) latest = [tracking, chancesAfter(tracking)];
    return latest[1];
  };

  function chancesAfter(tracking: Tracking): Chances {
    const counted = count(tracking);
    last = { observations: tracking.length, counts: counted };
    const byCell = counted?.layouts
      ? sharesIn(counted)
      : provedWhereCertain(rules, tracking, estimateOf(tracking));
    return { byCell, exact: Boolean(counted?.layouts) };
  }

  function estimateOf(tracking: Tracking): Float64Array {
    const knowledge = knowledgeOf(rules, tracking);
    const sampled =
      knowledge.quotas.length > 0
        ? walkedCounts(knowledge, share, random)
        : sampleLayouts(rules, tracking, share, random);
    // On a very crowded board, every sample can be a dead end.
    return sampled.layouts > 0 ? sharesIn(sampled) : appraise({ rules, tracking }).chances;
  }
}

function sharesIn({ layouts, covering }: LayoutCounts): Float64Array {
  return covering.map((count) => count / layouts);
}

/** Samples can overlook a rare layout, so a cell is called sure or impossible only once a search has shown it. */
function provedWhereCertain(rules: Rules, tracking: Tracking, chances: Float64Array): Float64Array {
  const knowledge = knowledgeOf(rules, tracking);
  const reachable = new CellSet(
    shipsIn(knowledge).flatMap(({ candidates }) => candidates.flatMap(({ cells }) => cells.list)),
  );
  return chances.map((chance, cell) => {
    if (knowledge.hits.includes(cell)) return 1;
    if (!reachable.has(cell)) return 0;
    if (chance < UNPROVED) return isRuledOut(knowledge, cell, PROOF_STEPS) ? 0 : UNPROVED;
    if (chance > 1 - UNPROVED)
      return isSure(rules, tracking, pointAt(rules, cell), PROOF_STEPS) ? 1 : 1 - UNPROVED;
    return chance;
  });
}

function isNoHarderThanClassic(rules: Rules): boolean {
  const { classic } = PRESETS;
  return (
    hasFormula(rules) &&
    ["sinkings", "hits"].includes(rules.announce) &&
    cellCount(rules) <= cellCount(classic) &&
    rules.fleet.length <= classic.fleet.length
  );
}
