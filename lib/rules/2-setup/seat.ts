/** A player's place in a game, counted from 0. */
export type Seat = number;

/** Whatever has one entry for each seat: a game, a view or a review. */
export interface Seating {
  readonly players: readonly unknown[];
  /** Even seats against odd. */
  readonly teams?: boolean;
}

export const FOR_TWO: Seating = { players: [0, 1] };

export function seatsIn({ players }: Seating): Seat[] {
  return players.map((_, seat) => seat);
}

/** Whether there are more than two. */
export function isTable({ players }: Seating): boolean {
  return players.length > 2;
}

/** Those of one side win or lose together. Without teams, each seat is a side. */
export function sideOf({ teams }: Seating, seat: Seat): number {
  return teams ? seat % 2 : seat;
}

export function rivalsOf(seating: Seating, seat: Seat): Seat[] {
  return seatsIn(seating).filter((other) => sideOf(seating, other) !== sideOf(seating, seat));
}

/** The next seat round the table. */
export function seatAfter({ players }: Seating, seat: Seat): Seat {
  return (seat + 1) % players.length;
}

/** The other seat of a game for two. */
export function rivalOf({ players }: Seating, seat: Seat): Seat {
  return players.findIndex((_, other) => other !== seat);
}

/** The entry of a seat that is known to exist. */
export function atSeat<T>(entries: readonly T[], seat: Seat): T {
  const entry = entries[seat];
  if (entry === undefined) throw new Error(`There is no seat ${seat}.`);
  return entry;
}

/** Whom a move was fired at. */
export function targetOf(
  seating: Seating,
  { seat, target }: { readonly seat: Seat; readonly target?: Seat },
): Seat {
  return target ?? rivalOf(seating, seat);
}

export const HOST: Seat = 0;

/** Who takes a seat's turns: its own player, or else the next team-mate who still plays. */
export function actorAmong(
  seating: Seating,
  playing: readonly Seat[],
  seat: Seat,
): Seat | undefined {
  const side = playing.filter((each) => sideOf(seating, each) === sideOf(seating, seat));
  return side.find((each) => each >= seat) ?? side[0];
}
