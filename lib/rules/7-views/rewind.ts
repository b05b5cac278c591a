import type { Seat } from "../2-setup/seat";
import { OPENING } from "../5-play/progress";
import { advance } from "./advance";
import { newSeatView } from "./seat-view";
import type { EventView, GameView } from "./view";

/** The view as it stood after some number of turns. With none, the battle is about to begin. */
export function rewind<Who, Shown extends GameView<Who>>(
  view: Shown,
  events: readonly EventView<Who>[],
  turns: number,
): Shown {
  const opening: Shown = {
    ...view,
    ...OPENING,
    players: view.players.map(
      (player, seat) => player && { ...player, ...newSeatView(view, seat), left: undefined },
    ),
  };
  const nextTurn = events.filter((event) => event.type === "fired")[turns];
  const earlier = events.slice(0, nextTurn && nextTurn.version - 1);
  // The view's seats are already as they ended up.
  return earlier.filter(({ type }) => type !== "reseated").reduce(advance, opening);
}

/** An earlier view of a finished game, showing just these seats' fleets as the end revealed them. */
export function withFleets<Shown extends GameView>(
  earlier: Shown,
  final: Shown,
  seats: readonly Seat[],
): Shown {
  const players = earlier.players.map((player, seat) => {
    const fleet = seats.includes(seat) ? (final.players[seat]?.fleet ?? null) : null;
    return player && { ...player, fleet };
  });
  return { ...earlier, players };
}
