import type { Armoury } from "../2-setup/armoury";
import type { Seat, Seating } from "../2-setup/seat";
import { isTable } from "../2-setup/seat";
import type { Setup } from "../2-setup/setup";
import { armouryOf } from "../2-setup/setup";
import type { ShipRecord, ShotRecord, SightingRecord } from "../4-shots/records";
import type { TurnRecord } from "../4-shots/told";
import { recordTurn } from "../4-shots/told";
import type { LeavingCause } from "../5-play/events";
import type { MadeMove } from "../5-play/game";

export interface SeatTurn extends TurnRecord {
  readonly target: Seat;
  /** At a table, the version of its event, which puts all players' turns in order. */
  readonly version?: number;
}

export interface SeatView {
  readonly ready: boolean;
  readonly fleet: readonly ShipRecord[] | null;
  /** The shots this player fired. */
  readonly shots: readonly ShotRecord[];
  /** The turns that those shots came in. */
  readonly turns: readonly SeatTurn[];
  /** What they have left. */
  readonly weapons: Armoury;
  readonly sightings: readonly SightingRecord[];
  /** Their hits, and at the end of a table any points for surviving. */
  readonly points: number;
  /** Why they left a table that played on. */
  readonly left?: LeavingCause;
}
/** A seat as it is when someone takes it. */
export function newSeatView(setup: Setup, seat: Seat): SeatView {
  const weapons = armouryOf(setup, seat);
  return { ready: false, fleet: null, shots: [], turns: [], weapons, sightings: [], points: 0 };
}

export function seatTurnOf(game: Seating & Pick<Setup, "rules">, move: MadeMove): SeatTurn {
  const { target, version } = move;
  return { ...recordTurn(game.rules, move), target, ...(isTable(game) && { version }) };
}
