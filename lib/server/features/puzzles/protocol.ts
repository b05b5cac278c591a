export interface PuzzleRecord {
  readonly rating: number;
  readonly answered: number;
  readonly right: number;
  /** After each of the latest answers. */
  readonly points: readonly number[];
}
