import type { Observation } from "@/lib/rules";
import {
  cached,
  cellCount,
  isShot,
  PRESETS,
  type Random,
  type Rules,
  samePoint,
  seaKey,
  type Tracking,
} from "@/lib/rules";
import { appraise } from "../admiral";
import { countLayouts, type LayoutCounts } from "./count";
import { sampleLayouts } from "./sample";

/** The looks at a candidate that one game's review may take, shared among its turns. */
const GAME_BUDGET = 150_000_000;

export interface Chances {
  /** For each cell, the share of the layouts agreeing with the answers that have a ship there. */
  readonly byCell: Float64Array;
  readonly exact: boolean;
}

/** Every game begins here, and it is the slowest count of all. */
const countEmptyBoard = cached(
  16,
  (rules: Rules) =>
    [seaKey(rules), rules.spacing, ...rules.fleet.map((kind) => kind.length)].join(),
  (rules) => countLayouts(rules, []),
);

/** Gives the chances after each of one player's turns. Call it with their tracking as it grows. */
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
        : !each.holdsShip && !(miss && samePoint(each.point, miss.point));
    if (
      !before ||
      !miss ||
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

  return (tracking) => {
    const counted = count(tracking);
    last = { observations: tracking.length, counts: counted };
    const { layouts, covering } = counted ?? sampleLayouts(rules, tracking, share, random);
    // On a very crowded board, every sample can be a dead end.
    if (layouts === 0)
      return {
        byCell: appraise({ rules, tracking }).chances.map((chance) => Math.min(chance, 1)),
        exact: false,
      };
    return { byCell: covering.map((count) => count / layouts), exact: counted !== null };
  };
}

function isNoHarderThanClassic(rules: Rules): boolean {
  const { classic } = PRESETS;
  return (
    rules.spacing === "touching" &&
    cellCount(rules) <= cellCount(classic) &&
    rules.fleet.length <= classic.fleet.length
  );
}
