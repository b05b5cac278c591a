import type { Proof } from "@/lib/protocol/proof";
import type { Cell, Rules, ShipRecord, ShotRecord } from "@/lib/rules";

export interface PuzzleView {
  readonly id: string;
  readonly rules: Rules;
  readonly shots: readonly ShotRecord[];
  /** The player's, and not the puzzle's, which would hint at the reasoning. */
  readonly rating: number;
}

/** What a player's first answer came to. */
export interface PuzzleVerdict {
  readonly cell: Cell;
  readonly right: boolean;
  /** All the untried cells that must hold a ship. */
  readonly cells: readonly Cell[];
  readonly rating: number;
  readonly ratingChange: number;
  readonly puzzleRating: number;
  /** For the cell that was picked if it is sure, and otherwise for the simplest. */
  readonly proof: Proof;
  /** After a wrong answer, a fleet that fits every shot and leaves that cell empty. */
  readonly counterexample: readonly ShipRecord[] | null;
}

export interface PuzzleRecord {
  readonly rating: number;
  readonly answered: number;
  readonly right: number;
  /** After each of the latest answers. */
  readonly points: readonly number[];
}
