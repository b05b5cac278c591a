import type { LessonKind } from "@/lib/protocol/review";
import type { Mode } from "@/lib/rules";

/** What a player's latest games of one mode say of their shooting. */
export interface ShotProgress {
  readonly mode: Mode;
  /** For each reviewed game, oldest first. */
  readonly qualities: readonly number[];
  readonly unreviewed: number;
  /** The lesson that came first in the most games. */
  readonly commonest: {
    readonly kind: LessonKind;
    readonly games: number;
    readonly latestGameId: string;
    /** The player's seat in that game. */
    readonly seat: number;
  } | null;
}
