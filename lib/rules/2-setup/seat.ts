/** A player's place in a game, counted from 0. */
export type Seat = number;

/** Whatever has one entry for each seat: a game, a view or a review. */
export interface Seating {
  readonly players: readonly unknown[];
}

export const FOR_TWO: Seating = { players: [0, 1] };

export function seatsIn({ players }: Seating): Seat[] {
  return [...players.keys()];
}

/** Whose turn comes after this seat's. */
export function seatAfter({ players }: Seating, seat: Seat): Seat {
  return (seat + 1) % players.length;
}

/** Whom a seat fires at. */
export function rivalOf({ players }: Seating, seat: Seat): Seat {
  return players.findIndex((_, other) => other !== seat);
}

/** The entry of a seat that is known to exist. */
export function atSeat<T>(entries: readonly T[], seat: Seat): T {
  const entry = entries[seat];
  if (entry === undefined) throw new Error(`There is no seat ${seat}.`);
  return entry;
}
