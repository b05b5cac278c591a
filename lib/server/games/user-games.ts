import { identityOf } from "@/lib/protocol/players";
import { byDeadline, type RunningGame } from "@/lib/protocol/site";
import type { Mode, Phase } from "@/lib/rules";
import { DAY_SECONDS } from "@/lib/rules";
import { areKeptApart } from "@/lib/server/platform/contact";
import type { Prisma, Queries, Sql } from "@/lib/server/platform/db/database";
import { sql } from "@/lib/server/platform/db/database";
import { inGroupsOf } from "@/lib/server/platform/db/in-steps";
import type { PlayClock } from "@/lib/server/platform/play-clock";
import { USER_FIELDS } from "@/lib/server/platform/users";
import { seatBit } from "./game-repository";
import type { GameHooks } from "./hooks";

export const MOST_RUNNING_GAMES = 100;
const REVISED_AT_A_TIME = 200;

/** What is done with all of one user's games together. */
export class UserGames {
  constructor(
    private readonly prisma: Prisma,
    private readonly clock: PlayClock,
    private readonly hooks: GameHooks,
    private readonly refreshWatched: () => Promise<void>,
  ) {}

  /** Those that wait for this player come first, then the nearest deadline, then the latest played. */
  async running(userId: string): Promise<RunningGame[]> {
    const seats = await this.prisma.seat.findMany({
      where: { userId, endedAt: null },
      orderBy: { game: { movedAt: "desc" } },
      select: {
        seat: true,
        game: { include: { seats: { select: { seat: true, user: { select: USER_FIELDS } } } } },
      },
    });
    return seats
      .map(({ seat, game }): RunningGame => {
        const others = game.seats.filter((other) => other.seat !== seat);
        const opponent = others.find(({ user }) => user.kind !== "computer") ?? others[0];
        return {
          id: game.id,
          phase: game.phase as Phase,
          mode: game.mode as Mode,
          turnSeconds: game.turnSeconds,
          opponent: opponent ? identityOf(opponent.user) : null,
          others: game.seats.length - 1,
          yourMove: (game.awaiting & seatBit(seat)) !== 0,
          deadline:
            game.turnSeconds === null || game.wakeAt === null
              ? null
              : game.wakeAt + this.clock.downtime,
        };
      })
      .sort((a, b) => Number(b.yourMove) - Number(a.yourMove) || byDeadline(a, b))
      .slice(0, MOST_RUNNING_GAMES);
  }

  /** Those in which shelter now keeps one of these users from the other player. */
  async runningAcrossShelter(userIds: readonly string[]): Promise<string[]> {
    const rows = await this.prisma.$queryRaw<{ gameId: string }[]>`
      SELECT DISTINCT "gameId" FROM "Seat" AS one JOIN "Seat" AS other USING ("gameId")
      WHERE one."userId" = ANY (${userIds}::text[]) AND one."endedAt" IS NULL
        AND ${areKeptApart(sql`one."userId"`, sql`other."userId"`)}`;
    return rows.map((row) => row.gameId);
  }

  /** Call in the transaction that changes a user, so that no move or rematch is decided on old names. */
  async revise(queries: Queries, userId: string): Promise<void> {
    await reviseAll(
      queries,
      sql`
    SELECT "gameId" FROM "Seat" WHERE "userId" = ${userId} AND ("endedAt" IS NULL OR rematch IS NOT NULL)
      UNION SELECT id FROM "Game" WHERE "invitedId" = ${userId} AND phase = 'waiting'`,
    );
  }

  /** Call after that transaction. Every game that names the user is read anew, by caches and watchers. */
  async showChangeOf(userId: string): Promise<void> {
    const rows = await this.prisma.$queryRaw<{ id: string }[]>`
    SELECT "gameId" AS id FROM "Seat" WHERE "userId" = ${userId} AND "endedAt" IS NOT NULL
    UNION SELECT id FROM "Game" WHERE "invitedId" = ${userId} AND phase = 'over'`;
    const ids = rows.map(({ id }) => id);
    for (const hook of this.hooks.all)
      ids.push(...((await hook.gamesNaming?.(this.prisma, userId)) ?? []));
    for (const some of inGroupsOf(REVISED_AT_A_TIME, ids))
      await reviseAll(this.prisma, sql`SELECT unnest(${some}::text[])`);
    await this.refreshWatched();
  }

  /** Gives a user's seats to another, except in the games that the two played against each other. */
  async transfer(queries: Queries, fromId: string, toId: string): Promise<void> {
    const moved = { userId: fromId, game: withoutPlayer(toId) };
    await queries.seat.updateMany({
      where: { opponentId: fromId, game: { seats: { some: moved } } },
      data: { opponentId: toId },
    });
    await queries.seat.updateMany({ where: moved, data: { userId: toId } });
    await queries.game.updateMany({
      where: { invitedId: fromId, phase: "waiting", ...withoutPlayer(toId) },
      data: { invitedId: toId, revision: { increment: 1 } },
    });
  }
}

function reviseAll(queries: Queries, ids: Sql): Promise<number> {
  return queries.$executeRaw`
    UPDATE "Game" SET revision = revision + 1
    WHERE id = ANY (ARRAY (SELECT id FROM "Game" WHERE id IN (${ids}) ORDER BY id FOR NO KEY UPDATE))`;
}

/** A filter for the games in which a user has no seat. */
export function withoutPlayer(userId: string): { seats: { none: { userId: string } } } {
  return { seats: { none: { userId } } };
}

/** A filter for unfinished games that nobody can walk away from for long. */
export const ON_A_CLOCK_OF_MINUTES = {
  wakeAt: { not: null },
  turnSeconds: { lt: DAY_SECONDS },
} as const;
