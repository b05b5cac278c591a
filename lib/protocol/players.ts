export const PLAYER_KINDS = [
  "guest",
  "account",
  "computer",
  "bot",
  "guest_bot",
  "sheltered",
  "deleted",
] as const;
export type PlayerKind = (typeof PLAYER_KINDS)[number];

/** Who can find a player, read their profile, see them online and challenge them. */
export const REACHES = ["people", "anyone"] as const;

export type Reach = (typeof REACHES)[number];

export interface Person {
  readonly name: string;
  /** Unique, and the last part of the address of the player's profile. */
  readonly handle: string;
  readonly kind: PlayerKind;
}

/** A player as others see them. */
export interface Identity extends Person {
  /** Stands for their emblem and its colour. Until they choose, it comes from their id. */
  readonly flag: number;
}

const FLAG_NUMBERS = 1_000;

/** Leaves out all else that is known of a user, such as their id. */
export function identityOf({
  id,
  name,
  handle,
  kind,
  flag,
}: Person & { readonly id: string; readonly flag: number | null }): Identity {
  let hash = 0;
  for (const character of id) hash = Math.imul(hash, 31) + character.charCodeAt(0);
  return { name, handle, kind, flag: flag ?? (hash >>> 0) % FLAG_NUMBERS };
}

export function isBot({ kind }: Person): boolean {
  return kind === "bot" || kind === "guest_bot";
}

/** A child who was made by a card, and meets only their group and the computer. */
export function isSheltered(player: Person | null | undefined): boolean {
  return player?.kind === "sheltered";
}

export const PEOPLE_KINDS: readonly PlayerKind[] = ["guest", "account", "sheltered"];

export function isPerson(player: Person | null): boolean {
  return player !== null && PEOPLE_KINDS.includes(player.kind);
}
