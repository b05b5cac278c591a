import { expect, test } from "vitest";
import { pick, seededRandom } from "@/lib/rules";
import { arenaMeetings, arenaPoints, REPEAT_AFTER_MS } from "./arena";
import { LONGEST_HOLD_MS, makeProgress } from "./progress";
import { knockoutRounds, winRateRange } from "./protocol";
import { scoresIn } from "./standings";
import { freshTournament, playOut } from "./testing/play-out";
import { firstInGame, historiesIn, winnerOf } from "./tournament-state";

const sizes = (most) => Array.from({ length: most - 1 }, (_, index) => index + 2);
const betterSeed = ({ players: [a, b] }) => (a < b ? 0 : 1);

function headStarts({ entrants, pairings }) {
  const firsts = pairings.flatMap((each) =>
    each.gameIds.map((_, game) => [each.players[firstInGame(each, game)], each.players]),
  );
  return entrants.map(({ number }) =>
    firsts.reduce(
      (sum, [first, both]) => sum + (both.includes(number) ? (first === number ? 1 : -1) : 0),
      0,
    ),
  );
}

test("a knockout of every size gives its byes to the best, who meet last", () => {
  const random = seededRandom(17);
  for (const count of sizes(128)) {
    const tournament = playOut(
      freshTournament("knockout", count, count % 9 === 0 ? 3 : 1),
      random,
      {
        winnerOf: betterSeed,
      },
    );
    const byes = tournament.pairings
      .filter(({ verdict }) => verdict === "bye")
      .map(({ players }) => players[0] - 100);
    expect(byes.sort((a, b) => a - b)).toEqual(
      Array.from({ length: 2 ** knockoutRounds(count) - count }, (_, seed) => seed),
    );
    const played = tournament.pairings.filter(({ verdict }) => verdict === "played");
    expect(played.map(({ gameIds }) => gameIds.length)).toEqual(
      Array(count - 1).fill(count % 9 === 0 ? 2 : 1),
    );
    const top = scoresIn(tournament)
      .slice(0, 4)
      .map(({ entrant, rank }) => [entrant.seed, rank]);
    expect(top).toEqual(
      [
        [0, 1],
        [1, 2],
        [2, 3],
        [3, 3],
      ].slice(0, count),
    );
  }
});

test("a knockout of every size ends whoever leaves or stays away, and nobody plays on after losing", () => {
  const random = seededRandom(18);
  for (const count of sizes(128)) {
    const tournament = playOut(
      freshTournament("knockout", count, pick(random, [1, 1, 3])),
      random,
      {
        upsets: 0.2,
      },
    );
    expect(tournament.pairings).toHaveLength(2 ** knockoutRounds(count) - 1);
    const lostEarly = [...historiesIn(tournament).values()].flatMap((history) =>
      history.slice(0, -1).filter(([{ winner }, seat]) => winner !== seat),
    );
    expect(lostEarly).toEqual([]);
    const champion = winnerOf(
      tournament.pairings.find(({ round }) => round === knockoutRounds(count)),
    );
    if (tournament.entrants.some(({ number, state }) => number === champion && state !== "removed"))
      expect(
        scoresIn(tournament)
          .filter(({ rank }) => rank === 1)
          .map(({ entrant }) => entrant.number),
      ).toEqual([champion]);
  }
});

test("in a round robin of every size all meet once, and fire first equally often", () => {
  const random = seededRandom(19);
  for (const count of sizes(32)) {
    for (const upsets of [0, 0.03]) {
      const games = count < 10 ? 1 + (count % 3) : 1;
      const tournament = playOut(freshTournament("round-robin", count, games), random, { upsets });
      const met = tournament.pairings.map(({ players }) => players.toSorted().join());
      expect([met.length, new Set(met).size]).toEqual(Array(2).fill((count * (count - 1)) / 2));
      const isVoid = ({ verdict, winner }) => verdict !== "played" && winner === null;
      const scoring = tournament.pairings.filter((each) => !isVoid(each));
      const inVoid = tournament.pairings.filter(isVoid).flatMap(({ wins }) => wins);
      expect(scoresIn(tournament).reduce((sum, { points }) => sum + points, 0)).toBe(
        games * scoring.length + inVoid.reduce((a, b) => a + b, 0),
      );
      if (upsets === 0)
        expect(Math.max(...headStarts(tournament).map(Math.abs))).toBeLessThanOrEqual(1);
    }
  }
});

test.each([
  // Each winner and loser, and the ranks by seed.
  ["01 02 13 12 30 23", [1, 2, 3, 4]],
  ["01 12 20", [1, 1, 1]],
  ["01 12 20 03 13 23 04 14 42 34", [1, 2, 3, 4, 5]],
])("round robin results %s rank as %j", (results, ranks) => {
  const winnerOf = ({ players: [a, b] }) =>
    results.split(" ").includes(`${a - 100}${b - 100}`) ? 0 : 1;
  const scores = scoresIn(
    playOut(freshTournament("round-robin", ranks.length), seededRandom(1), { winnerOf }),
  );
  expect(
    scores.toSorted((a, b) => a.entrant.seed - b.entrant.seed).map(({ rank }) => rank),
  ).toEqual(ranks);
});

test("an arena of every size ends on time, and repeats a pairing only when nobody else has come free", () => {
  const random = seededRandom(20);
  for (const count of [...sizes(40), 200]) {
    function watch(before, { tournament }, now) {
      const histories = historiesIn(tournament);
      const active = tournament.entrants.filter(({ state }) => state === "in");
      for (const { players, number } of tournament.pairings.slice(before.pairings.length)) {
        const [previous] =
          histories.get(players[0]).findLast(([each]) => each.number < number) ?? [];
        if (previous?.players.includes(players[1]) && active.length > 2)
          expect(now - previous.endedAt).toBeGreaterThanOrEqual(REPEAT_AFTER_MS);
        expect(players.every((player) => active.some((each) => each.number === player))).toBe(true);
      }
    }
    const tournament = playOut(freshTournament("arena", count), random, {
      upsets: count % 2 ? 0.05 : 0,
      endsAt: 60_000,
      watch,
    });
    expect(Math.max(...tournament.pairings.map(({ endedAt }) => endedAt))).toBeLessThanOrEqual(
      60_000,
    );
    if (count % 2 === 0)
      expect(
        tournament.pairings.filter(({ verdict }) => verdict === "played").length,
      ).toBeGreaterThan(5);
  }
});

test("in an arena, each level of the computer plays another once a minute, and people more often", () => {
  const start = freshTournament("arena", 5);
  const entrants = start.entrants.map((each) => ({ ...each, isComputer: each.number !== 100 }));
  const { pairings } = playOut({ ...start, entrants }, seededRandom(3), { endsAt: 300_000 });
  const withPerson = pairings.filter(({ players }) => players.includes(100)).length;
  expect(pairings.length - withPerson).toBeGreaterThan(4);
  expect(pairings.length - withPerson).toBeLessThanOrEqual(2 * 5);
  expect(withPerson).toBeGreaterThan(20);
});

test("a player who stays busy holds a game back for ten minutes, and no longer", () => {
  const circumstances = {
    endsAt: null,
    outcomes: new Map(),
    roomForPrograms: 1,
    busy: new Set([101]),
    newGameId: () => "game",
  };
  let tournament = freshTournament("knockout", 2);
  const begunAt = (now) => {
    const progress = makeProgress(tournament, { ...circumstances, now });
    ({ tournament } = progress);
    return progress.begun.length;
  };
  expect([5, LONGEST_HOLD_MS, LONGEST_HOLD_MS + 5].map(begunAt)).toEqual([0, 0, 1]);
});

test("an arena pairs neighbours on points, and doubles a win after two in a row", () => {
  const history = (results) =>
    [...results].map((result) => [{ verdict: "played", winner: result === "w" ? 0 : 1 }, 0]);
  expect(
    ["w", "ww", "www", "wwww", "wwlww", "wwwlw"].map((results) => arenaPoints(history(results))),
  ).toEqual([2, 4, 8, 12, 8, 10]);

  const pairings = [0, 2, 4, 6].map((seed, number) => ({
    number,
    players: [100 + seed, 101 + seed],
    verdict: "played",
    winner: 1,
    endedAt: 0,
  }));
  const meetings = arenaMeetings({ ...freshTournament("arena", 8), pairings }, 0, new Set());
  expect(meetings.map(({ players }) => players)).toEqual([
    [101, 103],
    [105, 107],
    [100, 102],
    [104, 106],
  ]);
});

test("a win rate's range narrows with more games", () => {
  const inPercent = (wins, games) =>
    winRateRange(wins, games).map((share) => Math.round(100 * share));
  expect([inPercent(1, 1), inPercent(8, 10), inPercent(80, 100)]).toEqual([
    [21, 100],
    [49, 94],
    [71, 87],
  ]);
});
