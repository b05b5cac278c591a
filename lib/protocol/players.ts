export const PLAYER_KINDS = [
  "guest",
  "account",
  "computer",
  "bot",
  "guest_bot",
  "deleted",
] as const;
export type PlayerKind = (typeof PLAYER_KINDS)[number];

export interface Identity {
  readonly name: string;
  /** Unique, and the last part of the address of the player's profile. */
  readonly handle: string;
  readonly kind: PlayerKind;
}

/** Leaves out all else that is known of a user, such as their id. */
export function identityOf({ name, handle, kind }: Identity): Identity {
  return { name, handle, kind };
}

export function isBot({ kind }: Identity): boolean {
  return kind === "bot" || kind === "guest_bot";
}
