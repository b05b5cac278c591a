import { z } from "zod";
import type { Pair, View, ViewerEvent } from "@/lib/rules";
import type { ChatMessage } from "./chat";
import { type PlayerCommandInput, queueRequest, version } from "./commands";
import type { Failure } from "./errors";
import type { LobbyState, QueueStatus } from "./lobby";
import type { MatchView } from "./match";
import type { Notice } from "./notices";
import type { RunningGame } from "./site";

export const gameAddress = z.object({ gameId: z.string() });
export const watchRequest = gameAddress.extend({
  after: version.optional(),
  /** For a small board in a list: a spectator's events alone, and not counted as watching. */
  preview: z.boolean().optional(),
});

export const socketQueueRequest = queueRequest.extend({ busy: z.boolean().default(false) });

export const noticesRequest = z.object({ rematches: z.boolean() }).catch({ rematches: false });
export const matchAddress = z.object({ watchId: z.string() });

export interface SeatPresence {
  /** At this game. */
  readonly connected: boolean;
  /** With a socket or a stream open, anywhere on the site. For the empty seat of a challenge, it is said of the one challenged. */
  readonly online: boolean;
  /** When the other player may claim the game if this one stays away, in epoch ms. Null if the clock will run out first. */
  readonly claimAt: number | null;
}

export interface Presence {
  readonly players: Pair<SeatPresence>;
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

type InGame<T> = { readonly gameId: string } & T;
type Answer<T> = (answer: T | Failure) => void;

export interface ClientMessages {
  watch(request: z.input<typeof watchRequest>, answer: Answer<Snapshot>): void;
  unwatch(request: z.input<typeof gameAddress>, answer?: Answer<object>): void;
  command(request: InGame<PlayerCommandInput>, answer: Answer<Receipt>): void;
  my_games(request: object, answer: Answer<{ readonly games: readonly RunningGame[] }>): void;
  time(request: object, answer: Answer<Pick<Snapshot, "serverTime">>): void;
  watch_challenges(request: z.input<typeof noticesRequest>, answer?: Answer<object>): void;
  watch_match(request: z.input<typeof matchAddress>, answer: Answer<MatchView>): void;
  watch_lobby(request: object, answer: Answer<LobbyState>): void;
  unwatch_lobby(request: object, answer?: Answer<object>): void;
  queue(request: z.input<typeof socketQueueRequest>, answer: Answer<QueueStatus>): void;
  unqueue(request: object, answer: Answer<QueueStatus>): void;
}

export interface ServerMessages {
  event(event: InGame<ViewerEvent>): void;
  /** Something outside the log changed: the viewer's seat, a name, or deadlines after downtime. */
  view(update: InGame<{ readonly view: View }>): void;
  presence(update: InGame<Presence>): void;
  chat(message: InGame<ChatMessage>): void;
  notice(notice: Notice): void;
  match(moved: { readonly watchId: string }): void;
  lobby(state: LobbyState): void;
  /** Sent each second to a socket that holds a place, which must acknowledge it to keep it. */
  queue(status: QueueStatus, acknowledge: () => void): void;
}
