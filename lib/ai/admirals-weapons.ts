import { NO_WEAPONS, pick, weaponsIn } from "@/lib/rules";
import { outlookIn } from "./gains";
import type { WeaponStrategy } from "./situation";

/** In shots. Waiting for a larger saving costs more than it brings, since the game may end first. */
const LEAST_SAVING = 0.5;
/** Gains that differ by less than rounding are a tie. */
const TIE = 1 - 1e-9;
/** The first strike is any that is this near to the best, so that openings vary. */
const GOOD_OPENING = 0.96;

/** The weapon and place with the largest gain, whenever that beats the turn's ordinary shots. */
export const admiralsStrike: WeaponStrategy = (situation, random) => {
  const { shots, tracking, weapons = NO_WEAPONS } = situation;
  const left = weaponsIn(weapons);
  if (left.length === 0) return null;
  const prospects = left.flatMap(outlookIn(situation));
  const most = Math.max(...prospects.map(({ gain }) => gain));
  if (most < shots + LEAST_SAVING) return null;
  const tolerance = tracking.length === 0 ? GOOD_OPENING : TIE;
  return pick(
    random,
    prospects.filter(({ gain }) => gain >= tolerance * most),
  ).strike;
};
