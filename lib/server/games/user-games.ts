import { identityOf } from "@/lib/protocol/players";
import { byDeadline, type RunningGame } from "@/lib/protocol/site";
import type { Mode, Phase } from "@/lib/rules";
import { DAY_SECONDS } from "@/lib/rules";
import { areKeptApart } from "@/lib/server/platform/contact";
import type { Prisma, Queries } from "@/lib/server/platform/db/database";
import { sql } from "@/lib/server/platform/db/database";
import type { PlayClock } from "@/lib/server/platform/play-clock";
import { USER_FIELDS } from "@/lib/server/platform/users";
import { seatBit } from "./game-repository";
import type { GameHooks } from "./hooks";

const MOST_RUNNING_GAMES = 100;

/** What is done with all of one user's games together. */
export class UserGames {
  constructor(
    private readonly prisma: Prisma,
    private readonly clock: PlayClock,
    private readonly hooks: GameHooks,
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

  /** Marks the games that name a user as changed outside their logs, so that caches read them again. */
  async revise(queries: Queries, userId: string): Promise<void> {
    const unseated: string[] = [];
    for (const hook of this.hooks.all)
      unseated.push(...((await hook.gamesNaming?.(queries, userId)) ?? []));
    await queries.$executeRaw`
      UPDATE "Game" SET revision = revision + 1 WHERE id = ANY (ARRAY (
        SELECT id FROM "Game" WHERE id IN (
          SELECT "gameId" FROM "Seat" WHERE "userId" = ${userId}
          UNION SELECT id FROM "Game" WHERE "invitedId" = ${userId}
          UNION SELECT unnest(${unseated}::text[]))
        ORDER BY id FOR NO KEY UPDATE))`;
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

/** A filter for the games in which a user has no seat. */
export function withoutPlayer(userId: string): { seats: { none: { userId: string } } } {
  return { seats: { none: { userId } } };
}

/** A filter for unfinished games that nobody can walk away from for long. */
export const ON_A_CLOCK_OF_MINUTES = {
  wakeAt: { not: null },
  turnSeconds: { lt: DAY_SECONDS },
} as const;
