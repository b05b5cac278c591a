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
