export const RESTART_MINUTES = { min: 1, max: 1_440 } as const;

declare module "@/lib/protocol/socket" {
  interface ServerMessages {
    /** When the host means to restart the site, in epoch ms. Null takes that back. */
    restart(announcement: { readonly at: number | null }): void;
  }
}
