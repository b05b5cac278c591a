import type { PresetName } from "@/lib/rules";

export const QUICK_PLAY_TURN_SECONDS = 60;

export interface QueueStatus {
  /** The player's game on the clock: a new pairing, or one they walked away from. */
  readonly gameId: string | null;
  readonly waiting: boolean;
  /** Set for a socket whose place another of the player's tabs or programs has taken over. */
  readonly elsewhere?: boolean;
  /** Others waiting for the same preset. They are not yet paired because one side is busy. */
  readonly others: number;
  /** Other people on the site. */
  readonly othersOnline: number;
}

export interface LobbyState {
  readonly online: number;
  readonly waiting: Readonly<Partial<Record<PresetName, number>>>;
}

declare module "@/lib/protocol/socket" {
  interface ClientMessages {
    watch_lobby(request: object, answer: Acknowledge<LobbyState>): void;
    unwatch_lobby(request: object, answer?: Acknowledge<object>): void;
    queue(
      request: { readonly rules?: PresetName; readonly busy?: boolean },
      answer: Acknowledge<QueueStatus>,
    ): void;
    unqueue(request: object, answer: Acknowledge<QueueStatus>): void;
  }
  interface ServerMessages {
    lobby(state: LobbyState): void;
    /** Sent each second to a socket that holds a place, which must acknowledge it to keep it. */
    queue(status: QueueStatus, acknowledge: () => void): void;
  }
}
