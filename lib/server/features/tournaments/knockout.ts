import { knockoutRounds, mapSides } from "./protocol";
import {
  bySeed,
  type Meeting,
  type Pairing,
  type TournamentState,
  winnerOf,
} from "./tournament-state";

/** Seeds from the top of a bracket down. The best two can meet only in the final, and the best get the byes. */
function bracketOrder(rounds: number): number[] {
  if (rounds === 0) return [0];
  return bracketOrder(rounds - 1).flatMap((seed) => [seed, 2 ** rounds - 1 - seed]);
}

function pairingAt(
  { pairings }: TournamentState,
  round: number,
  place: number,
): Pairing | undefined {
  return pairings.find((each) => each.round === round && each.place === place);
}

/** The first round, and afterwards each pairing as soon as the two that feed it are decided. */
export function knockoutMeetings(tournament: TournamentState): Meeting[] {
  const rounds = knockoutRounds(tournament.entrants.length);
  if (tournament.pairings.length === 0) {
    const seeded = bySeed(tournament);
    const order = bracketOrder(rounds).map((seed) => seeded[seed]?.number ?? null);
    return Array.from({ length: order.length / 2 }, (_, place) => ({
      round: 1,
      place,
      players: mapSides((side) => order[2 * place + side] ?? null),
    }));
  }

  return tournament.pairings.flatMap((upper): Meeting[] => {
    if (!upper.verdict || upper.place % 2 === 1 || upper.round === rounds) return [];
    const next = { round: upper.round + 1, place: upper.place / 2 };
    const lower = pairingAt(tournament, upper.round, upper.place + 1);
    if (!lower?.verdict || pairingAt(tournament, next.round, next.place)) return [];
    const winners = [winnerOf(upper), winnerOf(lower)].filter((each) => each !== null);
    return [{ ...next, players: mapSides((side) => winners[side] ?? null) }];
  });
}
