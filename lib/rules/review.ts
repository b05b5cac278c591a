import type { ShotRecord } from "./records";
import type { Pair, Seat } from "./seat";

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

export interface KeyMoment {
  /** Counted from 1. */
  readonly move: number;
  readonly seat: Seat;
  readonly kind: "lucky" | "unlucky" | "wasted" | "mistake" | "lead";
  readonly text: string;
}

export interface Review {
  readonly moves: readonly ReviewedMove[];
  readonly players: Pair<Performance>;
  readonly moments: readonly KeyMoment[];
}
