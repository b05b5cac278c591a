import type { Cell, MoveRecord, Seat, ShotRecord, WeaponMoveRecord } from "@/lib/rules";

// The shape of a game's analysis, which lib/ai makes and the pages show.

/** From the best down. Each begins with a different letter. */
export const GRADES = ["best", "good", "weak", "mistake"] as const;
export type Grade = (typeof GRADES)[number];

export const LESSON_KINDS = [
  "line",
  "wounded",
  "side",
  "no_room",
  "spacing",
  "cramped",
  "sighted",
  "weapon",
  "unused",
  "counts",
  "rival",
] as const;
/** What left no room for a ship. */
export const NO_ROOM_CAUSES = ["gap", "shapes", "spacing", "crowding", "radar", "counts"] as const;
export type LessonKind = (typeof LESSON_KINDS)[number];

export const PAR_LEVELS = ["cadet", "captain", "admiral"] as const;

/** The mean shots that each level needs to sink one fleet, or with weapons the mean turns. */
export type Par = Readonly<Record<(typeof PAR_LEVELS)[number], number>>;

export interface PlayedMove extends MoveRecord {
  readonly seat: Seat;
  /** Only at a table. */
  readonly target?: Seat;
}

export interface CountedShot extends ShotRecord {
  /** The chance that it had of hitting, from 0 to 1. */
  readonly chance: number;
  readonly quality: number;
  /** Whether it could not have hit. */
  readonly wasted: boolean;
}

/** A move with its chances, which are the slow part of a review. */
export interface CountedMove extends PlayedMove {
  readonly shots: readonly CountedShot[];
  /** For each cell in reading order, the chance of a ship before this move, or null if tried. */
  readonly chances: readonly (number | null)[];
  /** False if the chances are estimated from samples. */
  readonly exact: boolean;
  /** Whether the shooter had no wounded ship to follow up. */
  readonly hunting: boolean;
  /** Only under counts. */
  readonly deduced?: Deduced;
  /** At a table, the other rival whose board promised most, if it promised more than this one. */
  readonly betterRival?: BetterRival;
}

export interface BetterRival {
  readonly target: Seat;
  /** Its likeliest cell, and that cell's chance. */
  readonly cell: Cell;
  readonly chance: number;
  /** The hits that the chosen board promised, as a share of that one's. */
  readonly share: number;
}

/** What could have been worked out before a move. All of it is proved. */
export interface Deduced {
  /** Earlier shots whose result was not told. */
  readonly hits: readonly Cell[];
  readonly misses: readonly Cell[];
  /** Untried cells that had to hold a ship. */
  readonly sure: readonly Cell[];
}

/** What was wrong with a shot, judged on what its shooter knew. */
export interface Fault {
  readonly kind: Exclude<LessonKind, "weapon" | "unused">;
  /** Up to three cells, the likeliest first. */
  readonly better: readonly Cell[];
  /** The earlier shots that should have shown it: a line's two hits, a hit, or a miss. */
  readonly clues: readonly Cell[];
  /** The length of the smallest ship afloat. */
  readonly smallest: number;
  /** For `no_room`, what left none. */
  readonly why?: (typeof NO_ROOM_CAUSES)[number];
}

export interface ReviewedShot extends CountedShot {
  readonly grade: Grade;
  readonly fault?: Fault;
}

/** A place for a weapon. */
export interface WeaponProspect extends WeaponMoveRecord {
  /** About how many ordinary shots it stands in for. */
  readonly gain: number;
}

/** How well a weapon was used. Its shots share its grade and quality. */
export interface StrikeVerdict {
  readonly grade: Grade;
  readonly quality: number;
  readonly gain: number;
  /** The best place for it just then. */
  readonly best: WeaponProspect;
}

export interface ReviewedMove extends CountedMove {
  readonly verdict?: StrikeVerdict;
  readonly shots: readonly ReviewedShot[];
  /** For each cell in reading order, the first letter of a shot's or this weapon's grade there, or "-" if it could not go there. */
  readonly grades: string;
}

/** All of a player's faults of one kind, shown by the clearest of them. */
export interface Lesson extends Pick<Fault, "better"> {
  readonly kind: LessonKind;
  /** Counted from 1. */
  readonly move: number;
  readonly cell: Cell;
  readonly times: number;
  /** For a weapon that was left unused, what it could have done in place of this move. */
  readonly strike?: WeaponProspect;
  /** With `strike`, that weapon's grade at each cell, written as a move's are. */
  readonly grades?: string;
}

export interface Performance {
  readonly shots: number;
  readonly hits: number;
  readonly expectedHits: number;
  readonly luck: number;
  /** From 0 to 1, or null with no shots. */
  readonly quality: number | null;
  readonly wasted: number;
  /** The most useful first. */
  readonly lessons: readonly Lesson[];
}

interface ShotFacts {
  readonly cell: string;
  readonly chance: number;
  readonly exact: boolean;
}

export type Remark =
  | { readonly kind: "lucky" | "unlucky" | "wasted"; readonly params: ShotFacts }
  | {
      readonly kind: "mistake";
      readonly params: ShotFacts & { readonly betterCell: string; readonly betterChance: number };
    }
  | {
      readonly kind: "lead";
      readonly params: { readonly hits: number; readonly otherHits: number };
    };

export type KeyMoment = Remark & {
  /** Counted from 1. */
  readonly move: number;
  readonly seat: Seat;
};

/** How the shots were chosen. It is made without sight of the fleets. */
export interface Judgement {
  readonly moves: readonly ReviewedMove[];
  readonly players: readonly Performance[];
  readonly moments: readonly KeyMoment[];
}

export interface Review extends Judgement {
  /** For each seat's own fleet. Null where there is none to see. */
  readonly pars: readonly (Par | null)[];
  /** Admiral's mean over random fleets under these rules. */
  readonly typicalPar: number | null;
}

export interface ReviewProgress {
  /** From 0 to 1. */
  readonly progress: number;
  /** How many reviews must finish before this one starts. */
  readonly ahead: number;
}

/** The grade that a shot at a cell would have had, or nothing if the cell had been tried. */
export function gradeAt(
  { grades }: { readonly grades: string },
  cellNumber: number,
): Grade | undefined {
  return GRADES.find((grade) => grade[0] === grades[cellNumber]);
}
