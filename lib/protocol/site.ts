import type {
  EndReason,
  Identity,
  Mode,
  Phase,
  Rules,
  Setup,
  ShipRecord,
  ShotRecord,
} from "@/lib/rules";

// What the server hands to pages.

export interface ShareAddress {
  readonly origin: string;
  /** Who can open it: anyone, people on the same network, or only this device. */
  readonly reach: "internet" | "network" | "device";
}

export interface OutsideProvider {
  readonly id: "github" | "oidc";
  readonly name: string;
}

/** What a guest would bring along by signing in as someone else. */
export interface GuestGames {
  readonly name: string;
  readonly games: number;
  /** By each opponent's handle in lower case. Nobody can take over both sides of a game. */
  readonly gamesAgainst: Readonly<Record<string, number>>;
}

export interface Invite extends Pick<Setup, "rules" | "turnSeconds"> {
  readonly code: string;
  readonly rated: boolean;
  readonly host: Identity;
  /** The one player who may accept, if this is a challenge. */
  readonly invited: Identity | null;
  readonly state: "open" | "taken" | "closed";
  readonly isPlayer: boolean;
  /** Given to the players, and to everyone once the seat is taken, so that they can watch. */
  readonly gameId: string | null;
}

export interface RunningGame {
  readonly id: string;
  readonly phase: Phase;
  readonly mode: Mode;
  readonly turnSeconds: number | null;
  readonly opponent: Identity | null;
  readonly yourMove: boolean;
}

export interface PastGame {
  readonly id: string;
  readonly mode: Mode;
  readonly rules: Rules;
  readonly opponent: Identity;
  readonly won: boolean;
  readonly reason: EndReason;
  readonly shotsFired: number;
  readonly ratingChange: number | null;
  readonly endedAt: number;
  /** The loser's waters as the game ended. */
  readonly finalBoard: { readonly fleet: ShipRecord[]; readonly shots: ShotRecord[] };
}

export interface Page<T> {
  readonly items: readonly T[];
  /** Counted from 1. */
  readonly number: number;
  readonly hasMore: boolean;
}

export interface ReviewProgress {
  /** From 0 to 1. */
  readonly progress: number;
  /** How many reviews must finish before this one starts. */
  readonly ahead: number;
}
