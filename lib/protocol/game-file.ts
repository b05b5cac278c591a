import { extrasIn, moveRecordIn, type Outcome, type Setup, setupIn } from "@/lib/rules";
import type { PlayedMove } from "./review";
import type { PlayerView, View, ViewerEvent } from "./view";

/** A finished game as a download. Fields may be added; any other change is a new version. */
export interface GameFile extends Setup {
  readonly format: "battleship-game";
  /** 2 if a reader of version 1 would misread the game. */
  readonly formatVersion: 1 | 2;
  readonly id: string;
  readonly players: readonly (Pick<PlayerView, "name" | "kind" | "fleet"> | null)[];
  readonly moves: readonly PlayedMove[];
  readonly outcome: Outcome | null;
}

export function gameFileOf(view: View, events: readonly ViewerEvent[]): GameFile {
  return {
    format: "battleship-game",
    formatVersion: extrasIn(view.rules, view.seats).length > 0 ? 2 : 1,
    id: view.id,
    ...setupIn(view),
    players: view.players.map(
      (player) => player && { name: player.name, kind: player.kind, fleet: player.fleet },
    ),
    moves: events.flatMap((event) =>
      event.type === "fired"
        ? { seat: event.seat, target: event.target, ...moveRecordIn(event) }
        : [],
    ),
    outcome: view.outcome,
  };
}
