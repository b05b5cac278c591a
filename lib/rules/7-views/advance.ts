import { formatCell, pointOf } from "../1-sea/cell";
import { armouryAfter } from "../2-setup/armoury";
import type { Seat } from "../2-setup/seat";
import { atSeat, isTable, targetOf } from "../2-setup/seat";
import { boardOf } from "../3-fleet/board";
import { resolveVolley } from "../4-shots/answer";
import type { ShipRecord } from "../4-shots/records";
import { distinctSightings, readShip, recordShot } from "../4-shots/records";
import type { Reseated } from "../5-play/events";
import { progressMade } from "../5-play/progress";
import { shotsAt } from "./reading";
import type { SeatView } from "./seat-view";
import { newSeatView, seatTurnOf } from "./seat-view";
import type { EventView, GameView } from "./view";

/**
 * What `apply` is to a game, this is to a view. Advancing a view by the viewer's event gives
 * the same as applying the event and taking the view afresh.
 */
export function advance<Who, Shown extends GameView<Who>>(
  view: Shown,
  event: EventView<Who>,
): Shown {
  const next = { ...view, ...progressMade(view, event), version: event.version };
  if (event.type === "reseated") return reseated(next, event);
  const players = view.players.map((_, seat) => playerAfter(view, seat, event));
  const fleets = "fleets" in event ? event.fleets : null;
  return fleets ? revealed({ ...next, players }, fleets) : { ...next, players };
}

function reseated<Shown extends GameView>(
  view: Shown,
  { from, first, seats, teams, handicap }: Reseated,
): Shown {
  const next = { ...view, first, seats, teams, handicap };
  const players = from.map((earlier, seat) => {
    const player = view.players[earlier ?? -1];
    return player ? { ...player, ...newSeatView(next, seat) } : null;
  });
  return {
    ...next,
    players,
    seat: view.seat !== null && from.includes(view.seat) ? from.indexOf(view.seat) : null,
  };
}

function playerAfter<Who>(
  view: GameView<Who>,
  seat: Seat,
  event: EventView<Who>,
): (Who & SeatView) | null {
  const player = view.players[seat];
  const acted = "seat" in event && event.seat === seat;
  if (!player)
    return acted && event.type === "joined" && event.player
      ? { ...event.player, ...newSeatView(view, seat) }
      : null;
  if (event.type === "left" && event.seats.includes(seat)) return { ...player, left: event.cause };
  if (!acted) return player;
  switch (event.type) {
    case "placed":
      return { ...player, ready: true, fleet: event.fleet };
    case "withdrew":
      return { ...player, ready: false, fleet: null };
    case "fired": {
      const turn = seatTurnOf(view, { ...event, target: targetOf(view, event) });
      return {
        ...player,
        shots: [...player.shots, ...event.shots],
        turns: [...player.turns, turn],
        weapons: armouryAfter(player.weapons, event.weapon),
        sightings: event.sightings
          ? distinctSightings([...player.sightings, ...event.sightings])
          : player.sightings,
        points: player.points + turn.hits,
      };
    }
    default:
      return player;
  }
}

/** The end shows every fleet, and with it the answers that were only counted. */
function revealed<Shown extends GameView>(
  view: Shown,
  fleets: readonly (readonly ShipRecord[])[],
): Shown {
  const answers = fleets.map((fleet, seat) => {
    const points = shotsAt(view, seat).shots.map((shot) => pointOf(shot.cell));
    const { shots } = resolveVolley(view.rules, boardOf(fleet.map(readShip)), points);
    return new Map(shots.map((shot) => [formatCell(shot.point), recordShot(shot)]));
  });
  const players = view.players.map((player, seat) => {
    if (!player) return null;
    const shots = player.shots.map((shot) => ({
      ...atSeat(answers, targetOf(view, { seat, target: shot.target })).get(shot.cell),
      ...(isTable(view) && { target: shot.target }),
    }));
    return {
      ...player,
      fleet: atSeat(fleets, seat),
      shots,
      points: view.outcome?.points?.[seat] ?? player.points,
    };
  });
  return { ...view, players };
}
