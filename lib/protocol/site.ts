import type { Mode, Phase } from "@/lib/rules";
import type { Identity } from "./players";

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
  readonly opponent: Identity | null;
  readonly yourMove: boolean;
}

export interface Page<T> {
  readonly items: readonly T[];
  /** Counted from 1. */
  readonly number: number;
  readonly hasMore: boolean;
}

/** Someone who is about to play, and the name that they will have unless they change it. */
export interface Entrant {
  readonly me: Identity | null;
  readonly name: string;
}
