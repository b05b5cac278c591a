import { bySeed, type Meeting, type TournamentState } from "./tournament-state";

/** The circle method: the last entrant stays put, and the others turn one place each round. */
export function roundRobinMeetings(tournament: TournamentState): Meeting[] {
  if (tournament.pairings.length > 0) return [];
  const seeded = bySeed(tournament);
  const turning = seeded.length - 1 + (seeded.length % 2);
  const meetings: Meeting[] = [];

  for (let round = 0; round < turning; round++) {
    for (let place = 0; place <= turning / 2; place++) {
      const ends = [
        (round + place) % turning,
        place === 0 ? turning : (round - place + turning) % turning,
      ];
      const [high, low] = [Math.min(...ends), Math.max(...ends)];
      const [better, worse] = [seeded[high], seeded[low]];
      // By the seeds' parity, everyone fires first against every second opponent.
      const first = (high + low) % 2 === 0 ? 0 : 1;
      if (better && worse)
        meetings.push({ round: round + 1, place, players: [better.number, worse.number], first });
    }
  }
  return meetings;
}
