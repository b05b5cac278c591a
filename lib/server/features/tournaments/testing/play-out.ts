import { expect } from "vitest";
import { pick, randomBelow } from "@/lib/rules";
import { otherSide, SIDES } from "@/lib/server/features/tournaments/protocol";
import { decided, makeProgress } from "../progress";
import { hasGoneOn } from "../protocol";

export function freshTournament(format, count, games = 1) {
  const entrants = Array.from({ length: count }, (_, seed) => ({
    number: 100 + seed,
    seed,
    state: "in",
    isProgram: seed % 2 === 0,
    isComputer: false,
  }));
  return { format, games, turnSeconds: 30, entrants, pairings: [] };
}

/** What an entrant or the organiser may do at any time. A deletion is a withdrawal, and a ban a removal. */
function upset(tournament, random, now) {
  const kind = pick(random, ["withdrawn", "withdrawn", "removed", "settled"]);
  if (kind !== "settled") {
    const leaver = pick(
      random,
      tournament.entrants.filter(({ state }) => state !== "removed").concat(null),
    );
    const entrants = tournament.entrants.map((each) =>
      each === leaver ? { ...each, state: kind } : each,
    );
    return { ...tournament, entrants };
  }
  const open = tournament.pairings.filter(
    (each) =>
      each.verdict !== "played" && !each.players.includes(null) && !hasGoneOn(tournament, each),
  );
  if (open.length === 0) return tournament;
  const pairing = pick(random, open);
  const settled = decided(pairing, "settled", pick(random, [0, 1, null]), now);
  return { ...tournament, pairings: tournament.pairings.with(pairing.number, settled) };
}

/** Ends one running game at a time. `upsets` is the chance, at each step, of a no-show and of an upset. */
export function playOut(
  start,
  random,
  { upsets = 0, endsAt = null, winnerOf = () => pick(random, SIDES), watch = () => {} } = {},
) {
  let [tournament, outcomes, ids] = [start, new Map(), 0];
  for (let now = 0; now < 1e8; now += 1_000) {
    const busy = new Set(random() < upsets ? [pick(random, tournament.entrants).number] : []);
    const roomForPrograms = randomBelow(random, 3);
    const circumstances = {
      now,
      endsAt,
      outcomes,
      roomForPrograms,
      busy,
      newGameId: () => `game ${ids++}`,
    };
    const progress = makeProgress(tournament, circumstances);
    watch(tournament, progress, now);
    ({ tournament } = progress);
    const running = tournament.pairings.filter((each) => each.runningGameId);
    const playing = running.flatMap((each) => each.players);
    if (new Set(playing).size !== playing.length) throw new Error("Someone has two games at once.");
    if (progress.begun.some(({ players }) => players.some((each) => busy.has(each))))
      throw new Error("Someone has a second clock.");
    if (progress.isOver) {
      expect([running, makeProgress(tournament, circumstances).tournament]).toEqual([
        [],
        tournament,
      ]);
      return tournament;
    }
    if (running.length === 0 && !progress.isHeldBack && endsAt === null)
      throw new Error("It has stalled.");

    outcomes = new Map();
    if (running.length > 0) {
      const ending = pick(random, running);
      const abort = { seats: pick(random, [[0], [1], [0, 1]]) };
      outcomes.set(
        ending.runningGameId,
        random() < upsets ? { winner: null, abort } : { winner: winnerOf(ending) },
      );
    }
    for (const { gameId, quitter } of progress.calledOff) {
      if (quitter === null) continue;
      outcomes.set(
        gameId,
        pick(random, [
          { winner: otherSide(quitter) },
          { winner: null, abort: { seats: [quitter] } },
        ]),
      );
    }
    if (random() < upsets) tournament = upset(tournament, random, now);
  }
  throw new Error("It never ended.");
}
