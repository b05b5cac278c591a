import type { Mode, Phase } from "@/lib/rules";
import type { Identity } from "./players";
import type { ChatLevel } from "./preferences";

// What the server hands to pages.

export interface ShareAddress {
  readonly origin: string;
  /** Who can open it: anyone, people on the same network, or only this device. */
  readonly reach: "internet" | "network" | "device";
}

export interface RunningGame {
  readonly id: string;
  readonly phase: Phase;
  readonly mode: Mode;
  readonly turnSeconds: number | null;
  /** At a table, one of the others. */
  readonly opponent: Identity | null;
  readonly others: number;
  readonly yourMove: boolean;
  /** For whoever must act, in epoch ms. */
  readonly deadline: number | null;
}

export interface Page<T> {
  readonly items: readonly T[];
  /** Counted from 1. */
  readonly number: number;
  readonly hasMore: boolean;
}

/** Someone who is about to play, and the name that they will have unless they change it. */
export interface PlayingAs {
  readonly me: Identity | null;
  readonly name: string;
}

/** How a visitor is protected from other players. */
export interface Safety {
  readonly signedIn: boolean;
  /** Handles. */
  readonly blocked: readonly string[];
  /** The stricter of their own choice and the site's. */
  readonly chat: ChatLevel;
}

/** For sorting: the nearest deadline first, and those with none last. */
export function byDeadline(
  a: Pick<RunningGame, "deadline">,
  b: Pick<RunningGame, "deadline">,
): number {
  return (a.deadline ?? Number.MAX_SAFE_INTEGER) - (b.deadline ?? Number.MAX_SAFE_INTEGER);
}

export interface OutageWording {
  readonly code: string;
  readonly direction: "ltr" | "rtl";
  readonly outage: Readonly<Record<string, string>>;
}
