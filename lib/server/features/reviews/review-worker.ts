import { type PlayedMove, reviewGame } from "@/lib/ai/review/review";
import type { Review } from "@/lib/protocol/review";
import type { Rules } from "@/lib/rules";

export interface ReviewTask {
  readonly rules: Rules;
  readonly moves: readonly PlayedMove[];
  /** Shared with the main thread. Its one number is the progress, from 0 to 1. */
  readonly progress: Float32Array;
}

export default function review({ rules, moves, progress }: ReviewTask): Review {
  return reviewGame(rules, moves, (share) => progress.fill(share));
}
