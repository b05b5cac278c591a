import type { Level } from "@/lib/protocol/levels";
import type { Acknowledge } from "@/lib/protocol/socket";
import type { Cell, Rules, ShipRecord, ShotRecord } from "@/lib/rules";
import type { Translator } from "@/lib/words/translator";

export type Side = "client" | "server";

export interface MatchShot extends ShotRecord {
  /** A cell fired at again is a spent turn, and tells nothing. */
  readonly repeated?: true;
}

/** Why a client's answers fit no legal fleet, since its answer at `cell`. */
export type Doubt =
  | { readonly code: "sunk_without_hit" | "no_fleet_fits"; readonly cell: Cell }
  | { readonly code: "lost_while_afloat"; readonly cell: Cell; readonly ship: string };

/** One request of the turn protocol and its reply, in the order that they happen. */
export interface Exchange {
  /** The client's answer to the server's last shot. */
  readonly answered: MatchShot | null;
  readonly clientLost: boolean;
  readonly clientShot: MatchShot | null;
  readonly serverMove: Cell | null;
  /** The doubt in English, which is all that the first release kept of it. */
  readonly warning: string | null;
  readonly doubt?: Doubt;
}

/** What the watch page shows. The client can open it, so the fleet is hidden while play goes on. */
export interface MatchView {
  readonly watchId: string;
  readonly name: string;
  readonly level: Level;
  readonly rules: Rules;
  readonly exchanges: readonly Exchange[];
  readonly loser: Side | null;
  readonly serverFleet: readonly ShipRecord[] | null;
}

/** A team is ranked by this many of its latest matches, and is provisional with fewer than `settled`. */
export const WORKSHOP_MATCHES = { counted: 20, settled: 10 } as const;
/** What a lost or abandoned match counts as, and the most that any does. */
export const PENALTY_SHOTS = 100;

declare module "@/lib/protocol/socket" {
  interface ClientMessages {
    watch_match(request: { readonly watchId: string }, answer: Acknowledge<MatchView>): void;
  }
  interface ServerMessages {
    match(moved: { readonly watchId: string }): void;
  }
}

export function wordDoubt(t: Translator, doubt: Doubt): string {
  if (doubt.code === "lost_while_afloat") return t("match.doubt.lost_while_afloat", doubt);
  return t(`match.doubt.${doubt.code}`, doubt);
}
