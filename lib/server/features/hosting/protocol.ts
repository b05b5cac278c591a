export const RESTART_MINUTES = { min: 1, max: 1_440 } as const;

export interface DayFigures {
  /** In UTC, as `2026-12-25`. */
  readonly date: string;
  readonly games: number;
  /** People and bots with a seat in those games. */
  readonly players: number;
  readonly newPlayers: number;
}

export interface Overview {
  readonly version: string;
  readonly online: number;
  readonly databaseBytes: number;
  readonly lastBackupAt: number | null;
  readonly restartAt: number | null;
  /** Today comes first. */
  readonly days: readonly DayFigures[];
}

declare module "@/lib/protocol/socket" {
  interface ServerMessages {
    /** When the host means to restart the site, in epoch ms. Null takes that back. */
    restart(announcement: { readonly at: number | null }): void;
  }
}
