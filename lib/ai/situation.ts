import type { Point, Random, Rules, Tracking } from "@/lib/rules";
import type { Prior } from "./priors";

/** All that a computer player is told. Nothing in it leads to the other fleet. */
export interface Situation {
  readonly rules: Rules;
  readonly tracking: Tracking;
  /** How many points to choose. */
  readonly shots: number;
  /** Where ships are thought to lie before any shot. Without it, all layouts are alike. */
  readonly prior?: Prior;
}

/** Chooses a turn's shots: different points, none of them tried before. */
export type Strategy = (situation: Situation, random: Random) => Point[];
