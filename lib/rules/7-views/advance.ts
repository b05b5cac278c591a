import { pointOf } from "../1-sea/cell";
import { armouryAfter } from "../2-setup/armoury";
import type { Seat } from "../2-setup/seat";
import { atSeat, rivalOf } from "../2-setup/seat";
import { boardOf } from "../3-fleet/board";
import { resolveVolley } from "../4-shots/answer";
import type { ShipRecord } from "../4-shots/records";
import { distinctSightings, readShip, recordShot } from "../4-shots/records";
import { recordTurn } from "../4-shots/told";
import { progressMade } from "../5-play/progress";
import { type EventView, type GameView, newSeatView, type SeatView } from "./view";

/**
 * What `apply` is to a game, this is to a view. Advancing a view by the viewer's event gives
 * the same as applying the event and taking the view afresh.
 */
export function advance<Who, Shown extends GameView<Who>>(
  view: Shown,
  event: EventView<Who>,
): Shown {
  const progress = { ...view, ...progressMade(view, event) };
  const fleets = "fleets" in event ? event.fleets : null;
  const players = view.players.map((_, seat) => {
    const player = playerAfter(view, seat, event);
    return player && fleets ? revealed(view, player, seat, fleets) : player;
  });
  return { ...progress, version: event.version, players };
}

function playerAfter<Who>(
  view: GameView<Who>,
  seat: Seat,
  event: EventView<Who>,
): (Who & SeatView) | null {
  const player = view.players[seat];
  if (!player) {
    if (event.type !== "joined" || !event.player) return null;
    return { ...event.player, ...newSeatView(view) };
  }
  const acted = "seat" in event && event.seat === seat;
  switch (event.type) {
    case "placed":
      return acted ? { ...player, ready: true, fleet: event.fleet } : player;
    case "withdrew":
      return acted ? { ...player, ready: false, fleet: null } : player;
    case "fired":
      if (!acted) return player;
      return {
        ...player,
        shots: [...player.shots, ...event.shots],
        turns: [...player.turns, { ...recordTurn(view.rules, event), target: rivalOf(view, seat) }],
        weapons: armouryAfter(player.weapons, event.weapon),
        sightings: event.sightings
          ? distinctSightings([...player.sightings, ...event.sightings])
          : player.sightings,
      };
    default:
      return player;
  }
}

/** The end shows every fleet, and with it the answers that were only counted. */
function revealed<Shown extends SeatView>(
  view: GameView,
  player: Shown,
  seat: Seat,
  fleets: readonly (readonly ShipRecord[])[],
): Shown {
  const target = boardOf(atSeat(fleets, rivalOf(view, seat)).map(readShip));
  const points = player.shots.map((shot) => pointOf(shot.cell));
  const shots = resolveVolley(view.rules, target, points).shots.map(recordShot);
  return { ...player, fleet: atSeat(fleets, seat), shots };
}
