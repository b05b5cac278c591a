import type { Armoury, Hunt, ShotsAtBoard } from "@/lib/rules";
import { moveAsTold, shotsAtBoard, shotsDue } from "@/lib/rules";

/** What a shooter has learned of a board, and what their next turn may take. */
export interface Briefing extends Required<ShotsAtBoard> {
  /** With none, the hunt is over. */
  readonly shotsDue: number;
  readonly weapons: Armoury;
}

/** What a hunter is told of their last move alone, or before the first of nothing. */
export function latestBriefing(hunt: Hunt): Briefing {
  const { rules, moves, weapons } = hunt;
  const told = moves.slice(-1).map((move) => moveAsTold(rules, move));
  return { ...shotsAtBoard(rules, told), shotsDue: shotsDue(hunt), weapons };
}
