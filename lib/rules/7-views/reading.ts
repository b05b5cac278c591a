import { pointOf } from "../1-sea/cell";
import { cellsInFleet, kindOf } from "../2-setup/rules";
import type { Seat } from "../2-setup/seat";
import { actorAmong, seatAfter, seatsIn } from "../2-setup/seat";
import { distinctSightings } from "../4-shots/records";
import type { ShotsAtBoard } from "../4-shots/told";
import { observationsIn } from "../4-shots/told";
import type { ShipStatus } from "../4-shots/tracking";
import { fleetStatus, hasTried } from "../4-shots/tracking";
import type { Turn } from "../5-play/events";
import type { GameView } from "./view";

// What can be read off a view, which keeps shots by who fired them.

type Readable = Pick<GameView, "players" | "rules" | "teams">;

/** All that has been fired at one seat's board, in order. */
export function shotsAt(
  { players }: Pick<GameView, "players">,
  seat: Seat,
): Required<ShotsAtBoard> {
  const others = players.flatMap((player, shooter) => (player && shooter !== seat ? player : []));
  const isHere = ({ target = seat }: { readonly target?: Seat }): boolean => target === seat;
  const turns = others
    .flatMap((player) => player.turns.filter(isHere))
    .sort((a, b) => (a.version ?? 0) - (b.version ?? 0));
  const byCell = new Map(
    others.flatMap((player) => player.shots.filter(isHere)).map((shot) => [shot.cell, shot]),
  );
  return {
    shots: turns.flatMap((turn) => turn.cells.flatMap((cell) => byCell.get(cell) ?? [])),
    turns,
    sightings: distinctSightings(others.flatMap((player) => player.sightings.filter(isHere))),
  };
}

/** A seat's fleet with its sunken ships crossed off. */
export function fleetStatusAt(view: Readable, seat: Seat): ShipStatus[] {
  const { rules, players } = view;
  const tracking = observationsIn(rules, shotsAt(view, seat));
  const fleet = players[seat]?.fleet;
  if (!fleet) return fleetStatus(rules, tracking);
  return fleet.map((ship) => ({
    ...kindOf(ship),
    sunk: ship.cells.every((cell) => hasTried(tracking, pointOf(cell))),
  }));
}

export function isSunkAt(view: Readable, seat: Seat): boolean {
  return (
    shotsAt(view, seat).turns.reduce((sum, turn) => sum + turn.hits, 0) === cellsInFleet(view.rules)
  );
}

/** Who is to take the turn after this one, unless a hit earns another. */
export function nextActorIn(view: Readable, turn: Turn): Seat {
  const playing = seatsIn(view).filter((seat) => !view.players[seat]?.left);
  let seat = turn.seat;
  for (;;) {
    seat = seatAfter(view, seat);
    const actor = actorAmong(view, playing, seat);
    if (actor !== undefined) return actor;
  }
}
