import { z } from "zod";
import { type PlayerCommandInput, version } from "./commands";
import type { Failure } from "./errors";
import type { RunningGame } from "./site";
import type { View, ViewerEvent } from "./view";

export const gameAddress = z.object({ gameId: z.string() });
export const watchRequest = gameAddress.extend({
  after: version.optional(),
  /** For a small board in a list: a spectator's events alone, and not counted as watching. */
  preview: z.boolean().optional(),
});

export interface SeatPresence {
  /** At this game. */
  readonly connected: boolean;
  /**
   * With a socket or a stream open. The players of an unfinished game are told of one anywhere on
   * the site, and everyone else only of one at this game. A challenge's empty seat is the one challenged.
   */
  readonly online: boolean;
  /** When the other player may claim the game if this one stays away, in epoch ms. Null if the clock will run out first. */
  readonly claimAt: number | null;
}

export interface Presence {
  readonly players: readonly SeatPresence[];
  readonly spectators: number;
  /** Whether clocks stand still, because the server cannot reach its database. */
  readonly paused: boolean;
}

export interface Snapshot {
  readonly view: View;
  /** The events after the version that was asked for, up to the view's. */
  readonly events: readonly ViewerEvent[];
  readonly presence: Presence;
  /** Lets a device with a wrong clock count down correctly. */
  readonly serverTime: number;
}

export interface Receipt {
  readonly version: number;
}

export type InGame<T> = { readonly gameId: string } & T;
export type Acknowledge<T> = (answer: T | Failure) => void;

// A feature adds its own messages to these two, in its protocol.ts.

export interface ClientMessages {
  watch(request: z.input<typeof watchRequest>, answer: Acknowledge<Snapshot>): void;
  unwatch(request: z.input<typeof gameAddress>, answer?: Acknowledge<object>): void;
  command(request: InGame<PlayerCommandInput>, answer: Acknowledge<Receipt>): void;
  my_games(request: object, answer: Acknowledge<{ readonly games: readonly RunningGame[] }>): void;
  time(request: object, answer: Acknowledge<Pick<Snapshot, "serverTime">>): void;
}

export interface ServerMessages {
  event(event: InGame<ViewerEvent>): void;
  /** Something outside the log changed: the viewer's seat, a name, or deadlines after downtime. */
  view(update: InGame<{ readonly view: View }>): void;
  presence(update: InGame<Presence>): void;
}
