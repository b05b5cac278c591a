import { expect, test } from "vitest";
import { pick, randomBelow, SEATS, seededRandom } from "@/lib/rules";
import { arenaMeetings, arenaPoints, REPEAT_AFTER_MS } from "./arena";
import { firstInGame, historiesIn, winnerOf } from "./contest";
import { makeProgress } from "./progress";
import { knockoutRounds, winRateRange } from "./protocol";
import { scoresIn } from "./standings";

function contestOf(format, count, games = 1) {
  const entrants = Array.from({ length: count }, (_, seed) => ({
    number: 100 + seed,
    seed,
    state: "in",
    isProgram: seed % 2 === 0,
  }));
  return { format, games, turnSeconds: 30, entrants, pairings: [] };
}

/** Ends one running game at a time. `upsets` is the chance, at each step, of a withdrawal and of a no-show. */
function playOut(
  start,
  random,
  { upsets = 0, endsAt = null, winnerOf = () => pick(random, SEATS), watch = () => {} } = {},
) {
  let [contest, outcomes, ids] = [start, new Map(), 0];
  for (let now = 0; now < 1e8; now += 1_000) {
    const circumstances = {
      now,
      endsAt,
      outcomes,
      roomForPrograms: randomBelow(random, 3),
      newGameId: () => `game ${ids++}`,
    };
    const progress = makeProgress(contest, circumstances);
    watch(contest, progress, now);
    ({ contest } = progress);
    const running = contest.pairings.filter((each) => each.runningGameId);
    const playing = running.flatMap((each) => each.players);
    if (new Set(playing).size !== playing.length) throw new Error("Someone has two games at once.");
    if (progress.isOver) {
      expect([running, makeProgress(contest, circumstances).contest]).toEqual([[], contest]);
      return contest;
    }
    if (running.length === 0 && !progress.isHeldBack && endsAt === null)
      throw new Error("It has stalled.");

    const ending = running.length > 0 && pick(random, running);
    const seats = pick(random, [[0], [1], [0, 1]]);
    outcomes = new Map(
      ending
        ? [
            [
              ending.runningGameId,
              random() < upsets ? { winner: null, abort: { seats } } : { winner: winnerOf(ending) },
            ],
          ]
        : [],
    );
    if (random() < upsets) {
      const leaver = pick(random, contest.entrants);
      contest = {
        ...contest,
        entrants: contest.entrants.map((each) =>
          each === leaver ? { ...each, state: "withdrawn" } : each,
        ),
      };
    }
  }
  throw new Error("It never ended.");
}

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
    const contest = playOut(contestOf("knockout", count, count % 9 === 0 ? 3 : 1), random, {
      winnerOf: betterSeed,
    });
    const byes = contest.pairings
      .filter(({ verdict }) => verdict === "bye")
      .map(({ players }) => players[0] - 100);
    expect(byes.sort((a, b) => a - b)).toEqual(
      Array.from({ length: 2 ** knockoutRounds(count) - count }, (_, seed) => seed),
    );
    const played = contest.pairings.filter(({ verdict }) => verdict === "played");
    expect(played.map(({ gameIds }) => gameIds.length)).toEqual(
      Array(count - 1).fill(count % 9 === 0 ? 2 : 1),
    );
    const top = scoresIn(contest)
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
    const contest = playOut(contestOf("knockout", count, pick(random, [1, 1, 3])), random, {
      upsets: 0.2,
    });
    expect(contest.pairings).toHaveLength(2 ** knockoutRounds(count) - 1);
    const lostEarly = [...historiesIn(contest).values()].flatMap((history) =>
      history.slice(0, -1).filter(([{ winner }, seat]) => winner !== seat),
    );
    expect(lostEarly).toEqual([]);
    const champion = winnerOf(contest.pairings.at(-1));
    if (champion)
      expect(
        scoresIn(contest)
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
      const contest = playOut(contestOf("round-robin", count, games), random, { upsets });
      const met = contest.pairings.map(({ players }) => players.toSorted().join());
      expect([met.length, new Set(met).size]).toEqual(Array(2).fill((count * (count - 1)) / 2));
      const scoring = contest.pairings.filter(({ verdict }) => verdict !== "void");
      const inVoid = contest.pairings
        .filter(({ verdict }) => verdict === "void")
        .flatMap(({ wins }) => wins);
      expect(scoresIn(contest).reduce((sum, { points }) => sum + points, 0)).toBe(
        games * scoring.length + inVoid.reduce((a, b) => a + b, 0),
      );
      if (upsets === 0)
        expect(Math.max(...headStarts(contest).map(Math.abs))).toBeLessThanOrEqual(1);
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
    playOut(contestOf("round-robin", ranks.length), seededRandom(1), { winnerOf }),
  );
  expect(
    scores.toSorted((a, b) => a.entrant.seed - b.entrant.seed).map(({ rank }) => rank),
  ).toEqual(ranks);
});

test("an arena of every size ends on time, and repeats a pairing only when nobody else has come free", () => {
  const random = seededRandom(20);
  for (const count of [...sizes(40), 200]) {
    function watch(before, { contest }, now) {
      const histories = historiesIn(contest);
      const active = contest.entrants.filter(({ state }) => state === "in");
      for (const { players, number } of contest.pairings.slice(before.pairings.length)) {
        const [previous] =
          histories.get(players[0]).findLast(([each]) => each.number < number) ?? [];
        if (previous?.players.includes(players[1]) && active.length > 2)
          expect(now - previous.endedAt).toBeGreaterThanOrEqual(REPEAT_AFTER_MS);
        expect(players.every((player) => active.some((each) => each.number === player))).toBe(true);
      }
    }
    const contest = playOut(contestOf("arena", count), random, {
      upsets: count % 2 ? 0.05 : 0,
      endsAt: 60_000,
      watch,
    });
    expect(Math.max(...contest.pairings.map(({ endedAt }) => endedAt))).toBeLessThanOrEqual(60_000);
    if (count % 2 === 0)
      expect(contest.pairings.filter(({ verdict }) => verdict === "played").length).toBeGreaterThan(
        5,
      );
  }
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
  const meetings = arenaMeetings({ ...contestOf("arena", 8), pairings }, 0);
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
