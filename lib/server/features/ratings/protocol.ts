import type { Identity } from "@/lib/protocol/players";
import type { PresetName } from "@/lib/rules";

export interface Leader {
  readonly player: Identity;
  readonly rating: number;
  readonly provisional: boolean;
  readonly games: number;
}

export interface RatingHistory extends Omit<Leader, "player"> {
  readonly mode: PresetName;
  /** The rating before the earliest game shown, and after each one since. */
  readonly points: readonly number[];
}
