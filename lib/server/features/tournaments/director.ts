import type { Outcome } from "@/lib/rules";
import type { Needs } from "@/lib/server/games";
import type { Queries } from "@/lib/server/platform/db/database";
import { type Transaction, transact } from "@/lib/server/platform/db/transaction";
import { looksLikeId, newGameId } from "@/lib/server/platform/ids";
import { KeyedQueue } from "@/lib/server/platform/keyed-queue";
import { lockUsers } from "@/lib/server/platform/lock-users";
import { REPEAT_AFTER_MS } from "./arena";
import { draftPairingGame } from "./pairing-game";
import { decided, makeProgress, type Progress } from "./progress";
import { dropIfUnplayed } from "./repeats";
import { onAnotherClock, roomForProgramsIn } from "./room-to-play";
import {
  readTournament,
  type StoredTournament,
  writeMedals,
  writeState,
} from "./stored-tournament";

export const SWEEP_MS = 2_000;
/** Other games wait while these are stored, so a large tournament begins in several steps. */
const GAMES_IN_A_STEP = 16;

type Step = Pick<Progress, "calledOff" | "hasMore">;

export type DirectorNeeds = Needs<
  "prisma" | "playClock" | "random" | "jobs" | "games" | "gameMaker" | "disk"
>;

export type Change = (queries: Queries, stored: StoredTournament) => Promise<unknown>;

/**
 * Moves tournaments on. Games' results are read from the games, and are stored with the pairings and
 * games that follow in one transaction, under the tournament's lock. So any process may do it at any time.
 */
export class Director {
  readonly #byTournament = new KeyedQueue();
  readonly #changes = new KeyedQueue();
  readonly #waiting = new Set<string>();

  constructor(private readonly needs: DirectorNeeds) {}

  /** Makes a change under the lock, and then whatever follows from it. */
  async change(id: string, change: Change): Promise<void> {
    const underLock = async (queries: Queries): Promise<boolean> => {
      await tryLock(queries, id);
      await change(queries, await readTournament(queries, id));
      // Should this process stop here, the sweep goes on. Nothing follows from a change before the start.
      const [row] = await queries.$queryRaw<{ isDue: boolean }[]>`
    UPDATE "Tournament" SET version = version + 1, "wakeAt" = CASE WHEN phase <> 'open' THEN 0 END
    WHERE id = ${id} RETURNING phase <> 'open' AS "isDue"`;
      return row?.isDue === true;
    };
    // A crowd waits here, where it holds no connection and no place in the database's line.
    if (await this.#changes.take(id, () => this.needs.prisma.$transaction(underLock)))
      await this.advance(id);
  }

  /** Any number of calls that are waiting their turn become one. */
  async advance(id: string): Promise<void> {
    this.#waiting.add(id);
    await this.#byTournament.take(id, async () => this.#waiting.delete(id) && this.#advance(id));
  }

  async #advance(id: string): Promise<void> {
    const { prisma, playClock, games } = this.needs;
    await playClock.accountForDowntime();
    const outcomes = await this.#outcomesIn(id);
    const { calledOff, hasMore } = await transact(prisma, async (transaction): Promise<Step> => {
      const { queries } = transaction;
      // An unplayed repeat is deleted as it ends, perhaps by another process.
      if (!(await tryLock(queries, id))) return { calledOff: [], hasMore: false };
      const stored = await readTournament(queries, id);
      if (stored.row.phase === "running") return this.#runOn(transaction, stored, outcomes);
      await queries.tournament.updateMany({
        where: { id },
        data: { wakeAt: null, version: { increment: 1 } },
      });
      if (stored.row.phase === "over" && !stored.row.cancelled)
        await writeMedals(queries, id, stored.tournament);
      return { calledOff: await voidWhatIsLeft(queries, stored, playClock.now()), hasMore: false };
    });
    // If this is lost, each game's own clock ends it.
    for (const { gameId, quitter } of calledOff) await games.callOff(gameId, quitter);
    if (hasMore || calledOff.some(({ quitter }) => quitter !== null)) await this.#advance(id);
  }

  /** An outcome never changes, so it can be read before the lock is taken. One after an arena's end does not count. */
  async #outcomesIn(id: string): Promise<Map<string, Outcome>> {
    const { prisma, games } = this.needs;
    const ended = await prisma.$queryRaw<{ id: string; endsAt: number | null }[]>`
      SELECT game.id, "endsAt" FROM "Pairing" AS pairing
      JOIN "Game" AS game ON game.id = "runningGameId" AND game.phase = 'over'
      JOIN "Tournament" AS tournament ON tournament.id = pairing."tournamentId"
      WHERE tournament.id = ${id}`;
    const outcomes = new Map<string, Outcome>();
    for (const { id, endsAt } of ended) {
      const game = await games.finished(id);
      if (game && game.movedAt <= (endsAt ?? game.movedAt)) outcomes.set(id, game.outcome);
    }
    return outcomes;
  }

  async #runOn(
    transaction: Transaction,
    stored: StoredTournament,
    outcomes: Map<string, Outcome>,
  ): Promise<Step> {
    const { queries } = transaction;
    const { id, endsAt } = stored.row;
    const now = this.needs.playClock.now();
    const roomForPrograms = await roomForProgramsIn(queries, stored, now);
    const busy = await this.#busyIn(queries, stored);
    const { tournament, isOver, begun, calledOff, isHeldBack, hasMore } = makeProgress(
      stored.tournament,
      {
        now,
        endsAt,
        outcomes,
        roomForPrograms,
        busy,
        mostGames: GAMES_IN_A_STEP,
        newGameId,
      },
    );
    const starters = begun.flatMap(({ players }) => players);
    await lockUsers(
      queries,
      starters.flatMap((each) => stored.users.get(each)?.id ?? []),
    );
    // Quick play or another tournament may have taken one of them while we waited for the lock.
    const nowBusy = begun.length > 0 ? await onAnotherClock(queries, stored) : busy;
    if (starters.some((each) => nowBusy.has(each) && !busy.has(each)))
      return this.#runOn(transaction, stored, outcomes);
    const games = await Promise.all(
      begun.map((pairing) => draftPairingGame(this.needs, stored, pairing)),
    );
    await this.needs.gameMaker.create(transaction, games);
    await writeState(queries, id, stored.tournament, tournament);
    if (isOver) await writeMedals(queries, id, tournament);
    const nextLook = endsAt === null ? null : Math.min(endsAt, now + REPEAT_AFTER_MS / 4);
    const wakeAt = isOver ? null : isHeldBack || hasMore ? now + SWEEP_MS / 2 : nextLook;
    await queries.tournament.updateMany({
      where: { id },
      data: { phase: isOver ? "over" : "running", wakeAt, version: { increment: 1 } },
    });
    if (isOver) await dropIfUnplayed(queries, stored.row, tournament);
    return { calledOff, hasMore };
  }

  /** A tournament's games take its organiser's room on the disk, and wait while there is none. */
  async #busyIn(queries: Queries, stored: StoredTournament): Promise<Set<number | null>> {
    const { disk } = this.needs;
    const hasRoom = await disk.hasRoom(disk.addressOf(stored.row.organiserId));
    return hasRoom ? onAnotherClock(queries, stored) : new Set(stored.users.keys());
  }
}

/** False if there is no such tournament. */
async function tryLock(queries: Queries, id: string): Promise<boolean> {
  if (!looksLikeId(id)) return false;
  const rows = await queries.$queryRaw<
    unknown[]
  >`SELECT 1 FROM "Tournament" WHERE id = ${id} FOR NO KEY UPDATE`;
  return rows.length > 0;
}

/** For a tournament that has been cancelled. */
async function voidWhatIsLeft(
  queries: Queries,
  { row, tournament }: StoredTournament,
  now: number,
): Promise<Progress["calledOff"]> {
  const pairings = tournament.pairings.map((each) =>
    each.verdict ? each : { ...decided(each, "void", null, now), runningGameId: null },
  );
  await writeState(queries, row.id, tournament, { ...tournament, pairings });
  return tournament.pairings.flatMap(({ runningGameId: gameId }) =>
    gameId ? { gameId, quitter: null } : [],
  );
}
