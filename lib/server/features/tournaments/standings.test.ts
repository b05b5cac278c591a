import { describe, expect, test } from "vitest";
import { pick, randomBelow, seededRandom } from "@/lib/rules";
import { FORMATS, knockoutRounds } from "./protocol";
import { scoresIn } from "./standings";
import { freshTournament, playOut } from "./testing/play-out";
import { historiesIn, winnerOf } from "./tournament-state";

/** Finished tournaments, with random wins, absences, withdrawals, removals and organisers' calls. */
function historiesOf(format) {
  const random = seededRandom(26);
  return Array.from({ length: 300 }, () => {
    const games = format === "arena" ? 1 : pick(random, [1, 1, 2, 3, 5]);
    return playOut(freshTournament(format, 2 + randomBelow(random, 8), games), random, {
      upsets: pick(random, [0.05, 0.2, 0.6]),
      endsAt: format === "arena" ? 40_000 : null,
    });
  });
}

/** Counted from the pairings' winners, which the standings' own sums do not read. */
const POINTS = {
  knockout: (history) => history.filter(([{ winner }, seat]) => winner === seat).length,
  "round-robin": (history, games) =>
    history.reduce(
      (sum, [{ verdict, winner, wins }, seat]) =>
        sum + (verdict !== "played" && winner === seat ? games - wins[1 - seat] : wins[seat]),
      0,
    ),
  arena: (history) => {
    const results = history.map(([{ winner }, seat]) => (winner === seat ? "w" : " ")).join("");
    return results
      .split(" ")
      .reduce((sum, run) => sum + 2 * run.length + 2 * Math.max(run.length - 2, 0), 0);
  },
};

/** As the docs tell a reader to work them out. */
const FROM_RECORD = {
  knockout: ({ wins, awarded }, games) =>
    Math.floor((wins + awarded) / (Math.floor(games / 2) + 1)),
  "round-robin": ({ wins, awarded }) => wins + awarded,
  arena: ({ wins, awarded, bonus }) => 2 * (wins + awarded) + bonus,
};

describe.each(FORMATS)("in any %s", (format) => {
  const tournaments = historiesOf(format);
  const tables = tournaments.map((tournament) => [tournament, scoresIn(tournament, "finished")]);
  const everyScore = tables.flatMap(([, scores]) => scores);

  test("points follow from the record, and both from the pairings", () => {
    for (const [tournament, scores] of tables) {
      const histories = historiesIn(tournament);
      for (const score of scores) {
        expect(score.points).toBe(FROM_RECORD[format](score, tournament.games));
        expect(score.points).toBe(
          POINTS[format](histories.get(score.entrant.number), tournament.games),
        );
        expect(Math.min(score.awarded, score.bonus)).toBeGreaterThanOrEqual(0);
      }
      const total = (field) => scores.reduce((sum, score) => sum + score[field], 0);
      expect(total("wins")).toBe(total("losses"));
    }
    expect(everyScore.some(({ awarded }) => awarded > 0)).toBe(true);
  });

  test("a medal needs a game, and whoever was removed is last and has none", () => {
    for (const [, scores] of tables) {
      const worstOfTheRest = Math.max(
        0,
        ...scores.filter(({ state }) => state !== "removed").map(({ rank }) => rank),
      );
      for (const { rank, medal, wins, losses, state } of scores) {
        expect(medal).toBe(rank <= 3 && wins + losses > 0 && state !== "removed" ? rank : null);
        if (state === "removed") expect(rank).toBeGreaterThanOrEqual(worstOfTheRest);
      }
      expect(scores.map(({ state }) => state === "removed")).toEqual(
        scores.map(({ state }) => state === "removed").sort(),
      );
    }
    expect(everyScore.some(({ rank, wins, losses }) => rank <= 3 && wins + losses === 0)).toBe(
      true,
    );
    expect(everyScore.some(({ state, points }) => state === "removed" && points > 0)).toBe(true);
  });

  test("nobody has a medal before the end, or after a cancellation", () => {
    for (const ending of [null, "cancelled"]) {
      expect(
        tournaments
          .flatMap((tournament) => scoresIn(tournament, ending))
          .filter(({ medal }) => medal),
      ).toEqual([]);
    }
  });
});

test("only the winner of a knockout's final is first, and only they are still in", () => {
  let undecided = 0;
  for (const tournament of historiesOf("knockout")) {
    const final = tournament.pairings.find(
      ({ round }) => round === knockoutRounds(tournament.entrants.length),
    );
    const scores = scoresIn(tournament, "finished");
    const others = scores.filter(({ entrant }) => entrant.number !== winnerOf(final));
    expect(others.filter(({ rank, state }) => rank === 1 || state === "in")).toEqual([]);
    if (others.length === scores.length) undecided++;
  }
  expect(undecided).toBeGreaterThan(0);
});
