import type { Random } from "@/lib/rules";
import { cellOf } from "@/lib/rules";
import { admiral, appraise } from "../admiral";
import type { Situation } from "../situation";

/** While hunting, a shot this near to the best is as good as it. */
const SOUND_ENOUGH = 0.85;

export interface Rating {
  readonly quality: number;
  readonly wasted: boolean;
}

/** Rates a shot at any untried cell, as one of a turn's shots. */
export function raterFor(
  situation: Situation,
  byCell: Float64Array,
  random: Random,
): (cell: number) => Rating {
  const { rules, shots } = situation;
  const { worth, knowledge, isHunting } = appraise(situation);
  const { canFireAt } = knowledge;
  const admiralsCells = admiral(situation, random).map((point) => cellOf(rules, point));
  const byChance = againstTheBest(
    byCell.map((chance, cell) => (canFireAt(cell) ? chance : -1)),
    shots,
  );
  const byWorth = againstTheBest(worth, shots);

  return (cell) => {
    if (byCell[cell] === 0) {
      // A volley can have more shots than there are cells that could hold a ship.
      return { quality: byChance(cell), wasted: byChance(cell) < 1 };
    }
    if (admiralsCells.includes(cell)) return { quality: 1, wasted: false };
    const share = Math.max(byChance(cell), byWorth(cell)) / (isHunting ? SOUND_ENOUGH : 1);
    return { quality: rounded(Math.min(1, share)), wasted: false };
  };
}

/** A cell's value as a share of the best, or in a volley of N shots, of the Nth best. */
function againstTheBest(values: Float64Array, shots: number): (cell: number) => number {
  const best = values.toSorted().at(-shots) ?? 0;
  return (cell) => (best > 0 ? Math.min(1, (values[cell] as number) / best) : 1);
}

/** To four places, but a chance never becomes 0 or 1 by rounding. */
export function rounded(value: number): number {
  const places = 10_000;
  const nearest = Math.round(value * places) / places;
  return value > 0 && value < 1
    ? Math.min(Math.max(nearest, 1 / places), 1 - 1 / places)
    : nearest || 0;
}
