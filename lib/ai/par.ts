import type { Level } from "@/lib/protocol/levels";
import type { Par } from "@/lib/protocol/review";
import {
  type Board,
  boardWith,
  cellCount,
  isArmed,
  modeOf,
  PRESETS,
  type PresetName,
  type Random,
  type Rules,
  randomFleet,
  seededRandom,
} from "@/lib/rules";
import { PLAYERS } from "./levels";
import { namedPrior } from "./priors";
import type { ComputerPlayer } from "./situation";
import { huntDown } from "./solo";

/** Admiral's hunts of one classic fleet vary by 6 shots, so this many fix its mean to about one. */
export const HUNTS = 50;
const FEWEST_HUNTS = 4;
/** Random fleets differ from each other too, so their mean needs more hunts. */
const TYPICAL_HUNTS = 6 * HUNTS;

/** What `measureTypicalPar` gives. Working one out would add seconds to each process's first review. */
const TYPICAL_PARS: Readonly<Record<PresetName, number>> = {
  classic: 46.2,
  skirmish: 22.6,
  salvo: 54.6,
  streak: 46.2,
  "sea-battle": 57,
  arsenal: 29.1,
  islands: 40.8,
  shapes: 47.9,
  "blind-salvo": 67.3,
};

const WORK_OF_SAMPLING = 3;

/** Called before each hunt. It may throw, to stop the work. */
type BeforeHunt = () => void;

/** The mean shots that each level needs for this very fleet. */
export function parOf(rules: Rules, fleet: Board, beforeHunt: BeforeHunt = () => {}): Par {
  const meanOf = (level: Level): number =>
    parFrom(huntLengths(level, rules, HUNTS, () => fleet, beforeHunt));
  return { cadet: meanOf("cadet"), captain: meanOf("captain"), admiral: meanOf("admiral") };
}

/** Admiral's mean over random fleets, to set beside its mean for one. */
export function typicalPar(rules: Rules, beforeHunt: BeforeHunt = () => {}): number {
  const mode = modeOf(rules);
  return mode === "custom" ? measureTypicalPar(rules, beforeHunt) : TYPICAL_PARS[mode];
}

export function measureTypicalPar(rules: Rules, beforeHunt: BeforeHunt = () => {}): number {
  const anyFleet = (random: Random): Board => boardWith(rules, randomFleet(rules, random));
  return parFrom(huntLengths("admiral", rules, TYPICAL_HUNTS, anyFleet, beforeHunt));
}

/** The mean, to one decimal. */
export function parFrom(lengths: readonly number[]): number {
  return Math.round((10 * lengths.reduce((sum, shots) => sum + shots)) / lengths.length) / 10;
}

/** The shots, or with weapons the turns, in each of many hunts, made as on the site before Admiral has learned any habit. */
export function huntLengths(
  level: Level,
  rules: Rules,
  classicHunts: number,
  fleetFor: (random: Random) => Board,
  beforeHunt: BeforeHunt = () => {},
): number[] {
  const random = seededRandom(1);
  const prior = namedPrior("people", rules);
  const player: ComputerPlayer = (situation) => PLAYERS[level]({ ...situation, prior }, random);
  const share = Math.min(1, workOf(PRESETS.classic) / workOf(rules));
  const hunts = Math.max(FEWEST_HUNTS, Math.round(classicHunts * share));
  return Array.from({ length: hunts }, () => {
    beforeHunt();
    const { shots, turns } = huntDown(player, rules, fleetFor(random), random);
    return isArmed(rules) ? turns : shots.length;
  });
}

/** A larger board takes more shots, and each looks at more places for each ship. */
function workOf(rules: Rules): number {
  const samples = rules.announce === "counts" ? WORK_OF_SAMPLING : 1;
  return cellCount(rules) ** 2 * rules.fleet.length * samples;
}
