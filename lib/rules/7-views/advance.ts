import { mapSeats, type Seat } from "../2-setup/seat";
import { progressMade } from "../5-play/progress";
import type { EventView, GameView, SeatView } from "./view";

/**
 * What `apply` is to a game, this is to a view. Advancing a view by the viewer's event gives
 * the same as applying the event and taking the view afresh.
 */
export function advance<Who, Shown extends GameView<Who>>(
  view: Shown,
  event: EventView<Who>,
): Shown {
  const progress = { ...view, ...progressMade(view, event) };
  const players = mapSeats((seat) => playerAfter(view.players[seat], seat, event));
  return { ...progress, version: event.version, players };
}

function playerAfter<Who>(
  player: (Who & SeatView) | null,
  seat: Seat,
  event: EventView<Who>,
): (Who & SeatView) | null {
  if (!player) {
    if (event.type !== "joined" || !event.player) return null;
    return { ...event.player, ready: false, fleet: null, shots: [] };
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
        shots: acted ? [...player.shots, ...event.shots] : player.shots,
      };
    case "ended":
      return { ...player, fleet: event.fleets?.[seat] ?? player.fleet };
    default:
      return player;
  }
}
