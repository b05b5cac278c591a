import type { Pair, Seat, ShotRecord } from "@/lib/rules";

// The shape of a game's analysis, which lib/ai makes and the pages show.

export interface ReviewedShot extends ShotRecord {
  /** The chance that it had of hitting, from 0 to 1. */
  readonly chance: number;
  readonly quality: number;
  /** Whether it could not have hit. */
  readonly wasted: boolean;
}

export interface ReviewedMove {
  readonly seat: Seat;
  readonly shots: readonly ReviewedShot[];
  /** For each cell in reading order, the chance of a ship before this move, or null if tried. */
  readonly chances: readonly (number | null)[];
  /** False if the chances are estimated from samples. */
  readonly exact: boolean;
  /** Whether the shooter had no wounded ship to follow up. */
  readonly hunting: boolean;
}

export interface Performance {
  readonly shots: number;
  readonly hits: number;
  readonly expectedHits: number;
  readonly luck: number;
  /** From 0 to 1, or null with no shots. */
  readonly quality: number | null;
  readonly wasted: number;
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

export interface Review {
  readonly moves: readonly ReviewedMove[];
  readonly players: Pair<Performance>;
  readonly moments: readonly KeyMoment[];
}

export interface ReviewProgress {
  /** From 0 to 1. */
  readonly progress: number;
  /** How many reviews must finish before this one starts. */
  readonly ahead: number;
}
