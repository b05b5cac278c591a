import type { Phase } from "@/lib/rules";
import type { Identity } from "./players";

export const NOTICE_TYPES = ["your_turn", "joined", "challenge", "rematch", "game_over"] as const;

/** Something that waits for a player. A game has at most one. */
export interface PlayerNotice {
  readonly type: (typeof NOTICE_TYPES)[number];
  readonly gameId: string;
  readonly phase: Phase;
  /** At a table, its host or one of the others. */
  readonly opponent: Identity;
  readonly atTable?: boolean;
  /** When this player must have acted, in epoch ms. */
  readonly deadline: number | null;
  /** Whether that is only hours away, in a game of days. */
  readonly deadlineNear: boolean;
  readonly tournamentId?: string;
  /** For a challenge. */
  readonly inviteCode?: string;
  /** For a game that is over. */
  readonly result?: "won" | "lost" | "aborted";
}

/** A challenge leads to its invite, so that nobody accepts rules they have not seen. */
export function noticePath({ gameId, inviteCode }: PlayerNotice): string {
  return inviteCode ? `/join/${inviteCode}` : `/game/${gameId}`;
}

/** What a push holds, once the browser has decrypted it. */
export interface PushMessage {
  readonly title: string;
  readonly body: string;
  readonly path: string;
  /** A later push for the same game takes the place of this one. */
  readonly tag: string;
  /** How many notices wait in all, for the app's badge. */
  readonly count: number;
}
