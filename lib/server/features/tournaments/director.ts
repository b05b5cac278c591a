import { mapSeats, modeOf, type Outcome, shuffled } from "@/lib/rules";
import type { Needs } from "@/lib/server/games";
import { readStoredRules } from "@/lib/server/games/stored-json";
import type { Alarm } from "@/lib/server/platform/alarm";
import type { Queries } from "@/lib/server/platform/db/database";
import { sql } from "@/lib/server/platform/db/database";
import { type Transaction, transact } from "@/lib/server/platform/db/transaction";
import { looksLikeId, newGameId } from "@/lib/server/platform/ids";
import { KeyedQueue } from "@/lib/server/platform/keyed-queue";
import { lockUsers } from "@/lib/server/platform/lock-users";
import { REPEAT_AFTER_MS } from "./arena";
import { type Contest, type Entrant, firstInGame, type Pairing } from "./contest";
import { decided, makeProgress, type Progress } from "./progress";
import { isOnPodium, UNTIMED_PATIENCE_MINUTES } from "./protocol";
import { scoresIn } from "./standings";
import { readTournament, type StoredTournament, writeContest } from "./stored-tournament";

const SWEEP_MS = 2_000;
/** A tournament that nobody starts is cancelled after this long. */
export const LONGEST_WAIT_DAYS = 30;

/** Programs answer at once, so only this many of their games are kept moving, lest people's wait. */
const PROGRAM_GAMES = { inTournament: 4, onSite: 12 } as const;
/** A game that has stood still for this long costs nothing, and makes room for another. */
const MOVING_MS = 10_000;

const PATIENCE_MS = UNTIMED_PATIENCE_MINUTES * 60_000;
/** When an open tournament starts or lapses, in epoch ms. */
const OPEN_UNTIL = sql`1000 * extract(epoch FROM
  coalesce("startsAt", "createdAt" + ${LONGEST_WAIT_DAYS}::int * interval '1 day'))::float8`;
/** Running games with no clock to end them. */
const UNTIMED_GAMES = sql`
  FROM "Pairing" AS pairing JOIN "Game" AS game ON game.id = "runningGameId"
  JOIN "Tournament" AS tournament ON tournament.id = pairing."tournamentId"
  WHERE "runningGameId" IS NOT NULL AND game.phase <> 'over' AND tournament."turnSeconds" IS NULL`;

export type DirectorNeeds = Needs<
  "prisma" | "playClock" | "random" | "jobs" | "games" | "gameMaker"
>;

export type Change = (queries: Queries, stored: StoredTournament) => Promise<unknown>;

/**
 * Moves tournaments on. Games' results are read from the games, and are stored with the pairings and
 * games that follow in one transaction, under the tournament's lock. So any process may do it at any time.
 */
export class Director {
  readonly #byTournament = new KeyedQueue();
  readonly #waiting = new Set<string>();
  readonly #alarm: Alarm;

  constructor(private readonly needs: DirectorNeeds) {
    this.#alarm = needs.playClock.newAlarm();
    needs.jobs.repeat(SWEEP_MS, () =>
      this.#alarm.ifDue(() => this.#sweep().then(() => this.#nextDue())),
    );
  }

  /** Call after storing a tournament, which may have a time to start. */
  noticeNew(): void {
    this.#alarm.ringBy();
  }

  /** Makes a change under the lock, and then whatever follows from it. */
  async change(id: string, change: Change): Promise<void> {
    await this.needs.prisma.$transaction(async (queries) => {
      await change(queries, await lockTournament(queries, id));
      // Should this process stop here, the sweep goes on.
      await queries.tournament.updateMany({
        where: { id },
        data: { wakeAt: 0, version: { increment: 1 } },
      });
    });
    await this.advance(id);
  }

  /** Any number of calls that are waiting their turn become one. */
  async advance(id: string): Promise<void> {
    this.#waiting.add(id);
    await this.#byTournament
      .take(id, async () => this.#waiting.delete(id) && this.#advance(id))
      .finally(() => this.#alarm.ringBy());
  }

  async start(queries: Queries, { row, contest, users }: StoredTournament): Promise<void> {
    const { playClock, random } = this.needs;
    const where = {
      mode: modeOf(readStoredRules(row.rules)),
      userId: { in: [...users.values()].map(({ id }) => id) },
    };
    const ratings = new Map(
      (await queries.rating.findMany({ where })).map(({ userId, rating }) => [userId, rating]),
    );
    const ratingOf = ({ number }: Entrant): number => ratings.get(users.get(number)?.id ?? "") ?? 0;
    const entrants = shuffled(random, contest.entrants)
      .sort((a, b) => ratingOf(b) - ratingOf(a))
      .map((entrant, seed) => ({ ...entrant, seed }));
    await writeContest(queries, row.id, contest, { ...contest, entrants });
    const endsAt = row.minutes === null ? null : playClock.now() + row.minutes * 60_000;
    await queries.tournament.updateMany({
      where: { id: row.id },
      data: { phase: "running", startsAt: new Date(playClock.wall()), endsAt },
    });
  }

  async cancel(queries: Queries, { row }: StoredTournament): Promise<void> {
    await queries.tournament.updateMany({
      where: { id: row.id },
      data: { phase: "over", cancelled: true },
    });
  }

  async #sweep(): Promise<void> {
    const { prisma, playClock } = this.needs;
    await playClock.accountForDowntime();
    await this.#endStalledGames();
    const due = await prisma.$queryRaw<{ id: string; isOpen: boolean }[]>`
      SELECT id, true AS "isOpen" FROM "Tournament"
      WHERE phase = 'open' AND ${OPEN_UNTIL} <= ${playClock.wall()}::float8
      UNION SELECT id, false FROM "Tournament" WHERE "wakeAt" <= ${playClock.now()}::float8
      UNION SELECT "Pairing"."tournamentId", false FROM "Pairing" JOIN "Game" ON id = "runningGameId"
      WHERE "runningGameId" IS NOT NULL AND phase = 'over'`;
    // One that fails must not hold up the others.
    const work = due.map(({ id, isOpen }) =>
      isOpen
        ? this.change(id, (queries, stored) => this.#startOnTime(queries, stored))
        : this.advance(id),
    );
    const failure = (await Promise.allSettled(work)).find((each) => each.status === "rejected");
    if (failure) throw failure.reason;
  }

  async #nextDue(): Promise<number | null> {
    const { prisma, playClock } = this.needs;
    const [next] = await prisma.$queryRaw<{ at: number | null }[]>`SELECT least(
      (SELECT min(${OPEN_UNTIL}) FROM "Tournament" WHERE phase = 'open') - ${playClock.downtime}::float8,
      (SELECT min("wakeAt") FROM "Tournament"),
      (SELECT min(game."movedAt") ${UNTIMED_GAMES}) + ${PATIENCE_MS}::float8) AS at`;
    return next?.at ?? null;
  }

  async #endStalledGames(): Promise<void> {
    const { prisma, playClock, games } = this.needs;
    const stalled = await prisma.$queryRaw<{ id: string; version: number }[]>`
      SELECT game.id, game.version ${UNTIMED_GAMES}
      AND game."movedAt" <= ${playClock.now() - PATIENCE_MS}::float8`;
    for (const { id, version } of stalled) await games.abandon(id, version);
  }

  async #startOnTime(queries: Queries, stored: StoredTournament): Promise<void> {
    if (stored.row.phase !== "open") return;
    await (stored.row.startsAt && canStart(stored.contest)
      ? this.start(queries, stored)
      : this.cancel(queries, stored));
  }

  async #advance(id: string): Promise<void> {
    const { prisma, playClock, games } = this.needs;
    await playClock.accountForDowntime();
    const outcomes = await this.#outcomesIn(id);
    const calledOff = await transact(prisma, async (transaction) => {
      const { queries } = transaction;
      const stored = await lockTournament(queries, id);
      if (stored.row.phase === "running") return this.#runOn(transaction, stored, outcomes);
      await queries.tournament.updateMany({
        where: { id },
        data: { wakeAt: null, version: { increment: 1 } },
      });
      return voidWhatIsLeft(queries, stored, playClock.now());
    });
    // If this is lost, each game's own clock ends it.
    for (const { gameId, quitter } of calledOff) await games.callOff(gameId, quitter);
  }

  /** An outcome never changes, so it can be read before the lock is taken. */
  async #outcomesIn(id: string): Promise<Map<string, Outcome>> {
    const rows = await this.needs.prisma.$queryRaw<{ id: string; outcome: Outcome }[]>`
      SELECT game.id, event.data -> 'outcome' AS outcome
      FROM "Pairing" AS pairing JOIN "Game" AS game ON game.id = "runningGameId"
      JOIN "Event" AS event ON "gameId" = game.id AND event.version = game.version
      WHERE pairing."tournamentId" = ${id} AND phase = 'over'`;
    return new Map(rows.map((row) => [row.id, row.outcome]));
  }

  async #runOn(
    transaction: Transaction,
    stored: StoredTournament,
    outcomes: Map<string, Outcome>,
  ): Promise<Progress["calledOff"]> {
    const { queries } = transaction;
    const { id, endsAt } = stored.row;
    const now = this.needs.playClock.now();
    const roomForPrograms = await this.#roomForPrograms(queries, stored);
    const { contest, isOver, begun, calledOff, isHeldBack } = makeProgress(stored.contest, {
      now,
      endsAt,
      outcomes,
      roomForPrograms,
      newGameId,
    });

    await lockUsers(
      queries,
      begun.flatMap(({ players }) => players.flatMap((each) => stored.users.get(each)?.id ?? [])),
    );
    for (const pairing of begun) await this.#makeGame(transaction, stored, pairing);
    await writeContest(queries, id, stored.contest, contest);
    const placed = isOver
      ? scoresIn(contest).filter((score) => isOnPodium({ ...score, ...score.entrant }))
      : [];
    for (const { entrant, rank } of placed) {
      await queries.entrant.updateMany({
        where: { tournamentId: id, number: entrant.number },
        data: { medal: rank },
      });
    }
    const nextLook = endsAt === null ? null : Math.min(endsAt, now + REPEAT_AFTER_MS / 4);
    const wakeAt = isOver ? null : isHeldBack ? now + SWEEP_MS / 2 : nextLook;
    await queries.tournament.updateMany({
      where: { id },
      data: { phase: isOver ? "over" : "running", wakeAt, version: { increment: 1 } },
    });
    return calledOff;
  }

  async #roomForPrograms(queries: Queries, { row, contest }: StoredTournament): Promise<number> {
    if (contest.entrants.filter((each) => each.isProgram).length < 2) return 0;
    const moving = await queries.$queryRaw<{ tournamentId: string }[]>`
      SELECT pairing."tournamentId" FROM "Pairing" AS pairing JOIN "Game" AS game ON game.id = "runningGameId"
      WHERE "runningGameId" IS NOT NULL AND phase <> 'over' AND NOT paced
      AND "movedAt" > ${this.needs.playClock.now() - MOVING_MS}::float8`;
    const own = moving.filter(({ tournamentId }) => tournamentId === row.id).length;
    // The first game of each tournament has more room, so that none is starved by the others.
    const onSite = PROGRAM_GAMES.onSite - moving.length;
    return Math.max(
      Math.min(PROGRAM_GAMES.inTournament - own, onSite),
      Number(own === 0 && onSite > -PROGRAM_GAMES.onSite),
    );
  }

  async #makeGame(
    transaction: Transaction,
    { row, users }: StoredTournament,
    pairing: Pairing,
  ): Promise<void> {
    const occupants = mapSeats((seat) => users.get(pairing.players[seat]) ?? null);
    const hasPerson = occupants.some((user) => user?.kind === "guest" || user?.kind === "account");
    const draft = await this.needs.gameMaker.draft({
      id: `${pairing.runningGameId}`,
      origin: "tournament",
      occupants,
      rules: readStoredRules(row.rules),
      turnSeconds: row.turnSeconds,
      first: firstInGame(pairing, pairing.gameIds.length - 1),
      listed: row.listed && hasPerson,
      rated: row.rated,
      paced: hasPerson,
      series: pairing.gameIds.length > 1 ? pairing.wins : null,
      // The clock starts at once, so that nobody can hold a tournament up by staying away.
      bothPresent: true,
    });
    await this.needs.gameMaker.create(transaction, draft);
    await transaction.queries.game.updateMany({
      where: { id: draft.id },
      data: { tournamentId: row.id },
    });
  }
}

/** An arena can be joined late. */
export function canStart({ format, entrants }: Contest): boolean {
  return format === "arena" || entrants.length >= 2;
}

async function lockTournament(queries: Queries, id: string): Promise<StoredTournament> {
  if (looksLikeId(id))
    await queries.$queryRaw`SELECT 1 FROM "Tournament" WHERE id = ${id} FOR NO KEY UPDATE`;
  return readTournament(queries, id);
}

/** For a tournament that has been cancelled. */
async function voidWhatIsLeft(
  queries: Queries,
  { row, contest }: StoredTournament,
  now: number,
): Promise<Progress["calledOff"]> {
  const pairings = contest.pairings.map((each) =>
    each.verdict ? each : { ...decided(each, "void", null, now), runningGameId: null },
  );
  await writeContest(queries, row.id, contest, { ...contest, pairings });
  return contest.pairings.flatMap(({ runningGameId: gameId }) =>
    gameId ? { gameId, quitter: null } : [],
  );
}
