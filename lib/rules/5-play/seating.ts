import { LIMITS } from "../2-setup/rules";
import type { Seat, Seating } from "../2-setup/seat";
import { atSeat, HOST, isTable, seatsIn } from "../2-setup/seat";
import type { Setup } from "../2-setup/setup";
import { seatingTerms } from "../2-setup/setup";
import type { Refusal } from "../refusal";
import { refuse } from "../refusal";
import type { Joined, Reseated } from "./events";
import type { Game } from "./game";
import { apply } from "./game";
import type { Moment } from "./placing";
import { readiness } from "./placing";

// Until a table's seats are full nobody has a fleet, so moving people about can show none to anyone.

/** What the host may do to one seat. A handicap goes with its player. */
export interface SeatChange {
  readonly seat: Seat;
  readonly empty?: boolean;
  readonly swapWith?: Seat;
  readonly handicap?: number;
}

export function join(game: Game, moment: Moment): Joined | Refusal {
  const empty = seatsIn(game).filter((each) => !isTaken(game, each));
  const [seat, another] = empty;
  if (seat === undefined) return refuse("seat_taken", { why: "by_another" });
  if (another !== undefined)
    return { type: "joined", seat, waiting: true, placeBy: null, turn: null };
  return { type: "joined", seat, ...readiness({ ...game, full: true }, moment) };
}

export function changeSeat(
  game: Game,
  { seat, empty, swapWith = seat, handicap }: SeatChange,
): Reseated | Refusal {
  if (game.full || !isTable(game)) return refuse("seats_fixed", {});
  const stranger = [seat, swapWith].find((each) => !game.players[each]);
  if (stranger !== undefined) return refuse("bad_seat", { why: "no_such_seat", seat: stranger });
  const isMoved = empty || swapWith !== seat;
  if (isMoved && [seat, swapWith].includes(HOST)) return refuse("bad_seat", { why: "hosts_seat" });
  const order = seatsIn(game).with(seat, swapWith).with(swapWith, seat);
  const isKept = (each: Seat): boolean => isTaken(game, each) && !(empty && each === seat);
  const newHandicap = empty ? 0 : handicap;
  const handicaps = order.map(
    (each) => (each === seat ? newHandicap : undefined) ?? game.handicap?.[each] ?? 0,
  );
  return {
    type: "reseated",
    from: order.map((each) => (isKept(each) ? each : null)),
    first: game.first,
    ...seatingTerms(order.length, game.teams, handicaps),
    placeBy: null,
    turn: null,
  };
}

/** Begins placing with those who have come. */
export function startEarly(game: Game, moment: Moment): Reseated | Refusal {
  if (game.full) return refuse("seats_fixed", {});
  const seated = seatsIn(game).filter((seat) => isTaken(game, seat));
  if (seated.length < LIMITS.seats.min) return refuse("cannot_start", { why: "alone" });
  const { from, teams, ...terms } = closedUp(game, seated);
  if (game.teams && !teams) return refuse("cannot_start", { why: "uneven_teams" });
  const first = from.includes(game.first) ? from.indexOf(game.first) : game.first % from.length;
  const reseated: Reseated = {
    type: "reseated",
    from,
    first,
    ...seatingTerms(from.length, teams, terms.handicap),
    placeBy: null,
    turn: null,
  };
  return { ...reseated, ...readiness(apply(game, reseated), moment) };
}

/** The order of some seats with no gaps between them. Teams are kept if they are of one size. */
export function closedUp(
  game: Seating & Pick<Setup, "handicap">,
  seats: readonly Seat[],
): { from: readonly Seat[]; teams: boolean; handicap: number[] } {
  const [even, odd] = [
    seats.filter((seat) => seat % 2 === 0),
    seats.filter((seat) => seat % 2 === 1),
  ];
  const teams = Boolean(game.teams) && even.length === odd.length;
  const from = teams ? even.flatMap((seat, index) => [seat, atSeat(odd, index)]) : seats;
  return { from, teams, handicap: from.map((seat) => game.handicap?.[seat] ?? 0) };
}

function isTaken({ players }: Game, seat: Seat): boolean {
  return atSeat(players, seat).seatedAt !== null;
}
