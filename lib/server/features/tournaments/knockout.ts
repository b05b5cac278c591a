import { mapSeats } from "@/lib/rules";
import { bySeed, type Contest, type Meeting, type Pairing, winnerOf } from "./contest";
import { knockoutRounds } from "./protocol";

/** Seeds from the top of a bracket down. The best two can meet only in the final, and the best get the byes. */
function bracketOrder(rounds: number): number[] {
  if (rounds === 0) return [0];
  return bracketOrder(rounds - 1).flatMap((seed) => [seed, 2 ** rounds - 1 - seed]);
}

function pairingAt({ pairings }: Contest, round: number, place: number): Pairing | undefined {
  return pairings.find((each) => each.round === round && each.place === place);
}

/** The first round, and afterwards each pairing as soon as the two that feed it are decided. */
export function knockoutMeetings(contest: Contest): Meeting[] {
  const rounds = knockoutRounds(contest.entrants.length);
  if (contest.pairings.length === 0) {
    const seeded = bySeed(contest);
    const order = bracketOrder(rounds).map((seed) => seeded[seed]?.number ?? null);
    return Array.from({ length: order.length / 2 }, (_, place) => ({
      round: 1,
      place,
      players: mapSeats((seat) => order[2 * place + seat] ?? null),
    }));
  }

  return contest.pairings.flatMap((upper): Meeting[] => {
    if (!upper.verdict || upper.place % 2 === 1 || upper.round === rounds) return [];
    const next = { round: upper.round + 1, place: upper.place / 2 };
    const lower = pairingAt(contest, upper.round, upper.place + 1);
    if (!lower?.verdict || pairingAt(contest, next.round, next.place)) return [];
    const winners = [winnerOf(upper), winnerOf(lower)].filter((each) => each !== null);
    return [{ ...next, players: mapSeats((seat) => winners[seat] ?? null) }];
  });
}
