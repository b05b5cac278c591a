import {
  formatCell,
  PRESETS,
  type Random,
  type Rules,
  type Sighting,
  type Tracking,
} from "@/lib/rules";
import { appraise } from "../admiral";
import { cellCount } from "../grid";
import { type Census, countLayouts } from "./count";
import { sampleLayouts } from "./sample";

/** The looks at a slot that one game's review may take, shared among its turns. */
const GAME_BUDGET = 150_000_000;

export interface Chances {
  /** For each cell, the share of the layouts agreeing with the answers that have a ship there. */
  readonly byCell: Float64Array;
  readonly exact: boolean;
}

const MOST_EMPTY_BOARDS = 16;
const emptyBoards = new Map<string, Census | null>();

/** Gives the chances after each of one player's turns. Call it with their tracking as it grows. */
export function chancesAlong(
  rules: Rules,
  turns: number,
  random: Random,
): (tracking: Tracking, sightings?: readonly Sighting[]) => Chances {
  const share = GAME_BUDGET / turns;
  const budget = isNoHarderThanClassic(rules) ? Infinity : 2 * share;
  let last:
    | { readonly shots: number; readonly sighted: number; readonly census: Census | null }
    | undefined;

  /**
   * Counting is slowest before the first hit. A miss removes just the layouts in which it would
   * have hit, and those have one untouched ship fewer, so it is far quicker to count and subtract.
   */
  function count(tracking: Tracking, sightings: readonly Sighting[]): Census | null {
    if (tracking.length + sightings.length === 0) return countEmptyBoard(rules, budget);
    const miss = tracking.at(-1);
    const before =
      last?.shots === tracking.length - 1 && last.sighted === sightings.length ? last.census : null;
    const onlyMisses =
      tracking.every((shot) => shot.result === "miss") &&
      sightings.every(({ cell, ship }) => !ship && cell !== (miss && formatCell(miss.point)));
    if (!before || !miss || !onlyMisses || rules.fleet.some((kind) => kind.length === 1)) {
      return countLayouts(rules, tracking, budget, sightings);
    }
    const gone = countLayouts(
      rules,
      tracking.with(-1, { point: miss.point, result: "hit" }),
      budget,
      sightings,
    );
    if (!gone) return null;
    const covering = before.covering.map(
      (layouts, cell) => layouts - (gone.covering[cell] as number),
    );
    return { layouts: before.layouts - gone.layouts, covering };
  }

  return (tracking, sightings = []) => {
    const counted = count(tracking, sightings);
    last = { shots: tracking.length, sighted: sightings.length, census: counted };
    const { layouts, covering } =
      counted ?? sampleLayouts(rules, tracking, share, random, sightings);
    // On a very crowded board, every sample can be a dead end.
    if (layouts === 0)
      return {
        byCell: appraise({ rules, tracking, sightings }).chances.map((chance) =>
          Math.min(chance, 1),
        ),
        exact: false,
      };
    return { byCell: covering.map((count) => count / layouts), exact: counted !== null };
  };
}

/** Every game begins here, and it is the slowest count of all. */
function countEmptyBoard(rules: Rules, budget: number): Census | null {
  if (budget < Infinity) return countLayouts(rules, [], budget);
  const key = [rules.rows, rules.columns, ...rules.fleet.map((kind) => kind.length)].join();
  const census = emptyBoards.get(key) ?? countLayouts(rules, []);
  if (emptyBoards.size > MOST_EMPTY_BOARDS) emptyBoards.clear();
  emptyBoards.set(key, census);
  return census;
}

function isNoHarderThanClassic(rules: Rules): boolean {
  const { classic } = PRESETS;
  return (
    rules.spacing === "touching" &&
    cellCount(rules) <= cellCount(classic) &&
    rules.fleet.length <= classic.fleet.length
  );
}
