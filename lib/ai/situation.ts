import type { Armoury, Move, Point, Random, Rules, Tracking, WeaponMove } from "@/lib/rules";
import type { Prior } from "./priors";

/** What a shooter knows of the other fleet, and has left to use on it. */
export interface Position {
  readonly rules: Rules;
  readonly tracking: Tracking;
  readonly weapons?: Armoury;
}

/** All that a computer player is told. Nothing in it leads to the other fleet. */
export interface Situation extends Position {
  /** How many points to choose. */
  readonly shots: number;
  /** Where ships are thought to lie before any shot. Without it, all layouts are alike. */
  readonly prior?: Prior;
}

/** Chooses a turn's shots: different points, none of them tried before. */
export type Strategy = (situation: Situation, random: Random) => Point[];

/** Chooses a weapon and its place, or null to fire ordinary shots. */
export type WeaponStrategy = (situation: Situation, random: Random) => WeaponMove | null;

export type ComputerPlayer = (situation: Situation, random: Random) => Move;
