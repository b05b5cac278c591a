import { progressMade } from "./progress";
import { forEachSeat, type Seat } from "./seat";
import type { PlayerView, View, ViewerEvent } from "./view";

/**
 * What `apply` is to a game, this is to a view. Advancing a view by the viewer's event gives
 * the same as applying the event and taking the view afresh.
 */
export function advance(view: View, event: ViewerEvent): View {
  const progress = { ...view, ...progressMade(view, event) };
  return {
    ...progress,
    version: event.version,
    inviteCode: progress.phase === "waiting" ? view.inviteCode : null,
    players: forEachSeat((seat) => playerAfter(view.players[seat], seat, event)),
  };
}

function playerAfter(player: PlayerView | null, seat: Seat, event: ViewerEvent): PlayerView | null {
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
