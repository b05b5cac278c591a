import type { Cell, Level, Rules, ShipRecord, ShotRecord } from "@/lib/rules";

export type Side = "client" | "server";

export interface MatchShot extends ShotRecord {
  /** A cell fired at again is a spent turn, and tells nothing. */
  readonly repeated?: true;
}

/** One request of the turn protocol and its reply, in the order that they happen. */
export interface Exchange {
  /** The client's answer to the server's last shot. */
  readonly answered: MatchShot | null;
  readonly clientLost: boolean;
  readonly clientShot: MatchShot | null;
  readonly serverMove: Cell | null;
  readonly warning: string | null;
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
