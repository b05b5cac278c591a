import { armouryAfter } from "../2-setup/armoury";
import type { Seat } from "../2-setup/seat";
import { distinctSightings } from "../4-shots/records";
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
  const players = view.players.map((_, seat) => playerAfter(view, seat, event));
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
      return {
        ...player,
        fleet: event.fleets?.[seat] ?? player.fleet,
        ...(acted && {
          shots: [...player.shots, ...event.shots],
          weapons: armouryAfter(player.weapons, event.weapon),
          sightings: event.sightings
            ? distinctSightings([...player.sightings, ...event.sightings])
            : player.sightings,
        }),
      };
    case "ended":
      return { ...player, fleet: event.fleets?.[seat] ?? player.fleet };
    default:
      return player;
  }
}
