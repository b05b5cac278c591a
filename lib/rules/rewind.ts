import { advance } from "./advance";
import { OPENING } from "./progress";
import { forEachSeat, type Seat } from "./seat";
import type { View, ViewerEvent } from "./view";

/** The view as it stood after some number of turns. With none, the battle is about to begin. */
export function rewind(view: View, events: readonly ViewerEvent[], turns: number): View {
  const [creator] = view.players;
  const opening: View = {
    ...view,
    ...OPENING,
    players: [creator && { ...creator, ready: false, fleet: null, shots: [] }, null],
  };
  const nextTurn = events.filter((event) => event.type === "fired")[turns];
  return events.slice(0, nextTurn && nextTurn.version - 1).reduce(advance, opening);
}

/** An earlier view of a finished game, showing just these seats' fleets as the end revealed them. */
export function withFleets(earlier: View, final: View, seats: readonly Seat[]): View {
  const players = forEachSeat((seat) => {
    const player = earlier.players[seat];
    const fleet = seats.includes(seat) ? (final.players[seat]?.fleet ?? null) : null;
    return player && { ...player, fleet };
  });
  return { ...earlier, players };
}
