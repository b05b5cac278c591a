import type { AdminAction } from "@/lib/protocol/admin-actions";
import type { Identity } from "@/lib/protocol/players";

export const REPORTS_KEPT_DAYS = 90;
export const ACTIONS_KEPT_DAYS = 365;
export const LONGEST_REASON = 500;
export const REPORT_TOPICS = ["name", "message", "game"] as const;

export interface MessagePlace {
  readonly room: "players" | "spectators";
  readonly number: number;
}

export interface QuotedMessage extends Identity, MessagePlace {
  readonly text: string;
  readonly sentAt: number;
  /** Set once an admin has removed it from its room. */
  readonly removed?: boolean;
}

/** As things were when the report was made. It holds no ship's place. */
export interface Evidence {
  readonly name: string;
  readonly gameId: string | null;
  readonly shipNames: readonly string[];
  readonly messages: readonly QuotedMessage[];
  readonly reported: MessagePlace | null;
}

/** A player as an admin sees them. */
export interface Subject extends Identity {
  readonly isAdmin: boolean;
  readonly banReason: string | null;
  readonly mutedUntil: number | null;
  readonly joinedAt: number;
  /** A bot's owner's handle. */
  readonly owner: string | null;
  readonly reports: number;
}

export interface Report {
  readonly id: string;
  readonly about: (typeof REPORT_TOPICS)[number];
  readonly reason: string;
  readonly reporter: Identity;
  readonly subject: Subject;
  readonly evidence: Evidence;
  /** Whether its game is on the public lists now. */
  readonly isGameListed: boolean;
  readonly createdAt: number;
  readonly closedAt: number | null;
}

export interface RecordedAction extends AdminAction {
  readonly id: string;
  readonly admin: Identity;
  readonly doneAt: number;
}
