import type { LessonKind } from "@/lib/protocol/review";

/** What a player's latest games say of their shooting. */
export interface ShotProgress {
  /** For each reviewed game, oldest first. */
  readonly qualities: readonly number[];
  readonly unreviewed: number;
  /** The lesson that came first in the most games. */
  readonly commonest: {
    readonly kind: LessonKind;
    readonly games: number;
    readonly latestGameId: string;
  } | null;
}
