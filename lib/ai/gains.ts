import type { Weapon, WeaponMove } from "@/lib/rules";
import { cellCount, type Knowledge, knowledgeOf, WEAPON_RULES } from "@/lib/rules";
import { type Estimate, estimate } from "./estimate";
import { UNIFORM } from "./priors";
import type { Situation } from "./situation";
import { placesFor, type WeaponPlace } from "./weapon-places";
import { urgencyOf } from "./worth";

// A weapon's gain is the number of ordinary shots that it stands in for: those that would search
// as much water for ships not yet found, the hits that it makes, and the misses that it spares.

export interface Prospect {
  readonly strike: WeaponMove;
  readonly gain: number;
}

/** Gives every place where a weapon would reach an untried cell. */
export type Outlook = (weapon: Weapon) => Prospect[];

interface HuntTarget {
  readonly alone: Float64Array;
  readonly ships: number;
  readonly urgency: number;
}

export function outlookIn({ rules, tracking, prior = UNIFORM }: Situation): Outlook {
  const knowledge = knowledgeOf(rules, tracking);
  const estimated = estimate(knowledge, prior, 1);
  const targets = estimated.whereabouts
    .map(
      ({ group, alone }, index): HuntTarget => ({
        alone,
        ships: estimated.untouched[index] as number,
        urgency: urgencyOf(group),
      }),
    )
    .filter(({ ships }) => ships > 0);
  const gainOf = gainsAmong(knowledge, estimated, targets);
  return (weapon) =>
    placesFor(rules, weapon)
      .filter(({ cells }) => cells.some(knowledge.canFireAt))
      .map((place) => ({ strike: place.strike, gain: gainOf(place) }));
}

function gainsAmong(
  { rules, canFireAt }: Knowledge,
  { chances, known }: Estimate,
  targets: readonly HuntTarget[],
): (place: WeaponPlace) => number {
  let bestSearch = 0;
  for (let cell = 0; cell < cellCount(rules); cell++) {
    const search = targets.reduce(
      (sum, { alone, ships, urgency }) => sum + urgency * ships * (alone[cell] as number),
      0,
    );
    bestSearch = Math.max(bestSearch, search);
  }
  const searchUnit = Math.max(bestSearch, 1e-9);
  /** Ships that are probably found already need no search. */
  const searchWeight = Math.min(
    1,
    targets.reduce((sum, { ships }) => sum + ships, 0),
  );

  return ({ strike: { weapon }, cells, linksBack }) => {
    const { effect } = WEAPON_RULES[weapon];
    let [gain, running] = [0, 1];
    const met = targets.map(() => 0);
    for (const [order, cell] of cells.entries()) {
      if (!canFireAt(cell)) continue;
      let [search, finds] = [0, 0];
      for (const [index, { alone, ships, urgency }] of targets.entries()) {
        // A ship nearly always crosses the area in one piece, and so has one cell with no link back.
        let first = alone[cell] as number;
        for (const link of linksBack[order] ?? []) first -= alone[link] as number;
        const unmet = effect === "runs" ? Math.max(1 - (met[index] as number), 1e-9) : 1;
        met[index] = (met[index] as number) + first;
        search += (urgency * ships * first) / unmet;
        finds += (ships * first) / unmet;
      }
      const onFound = known[cell] as number;
      // Beside a hit, learning either answer spares a shot that might have been wrong.
      const doubt = Math.min(onFound, 1 - onFound);
      const searched = (searchWeight * search) / searchUnit;
      if (effect === "looks") gain += searched + finds + doubt;
      else if (effect === "fires") gain += searched + (chances[cell] as number) + doubt;
      else {
        const hit = Math.min(onFound + finds, 1);
        gain += running * (searched + hit + doubt);
        running *= 1 - hit;
      }
    }
    return gain;
  };
}
