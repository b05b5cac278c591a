import type {
  Habits,
  HistoryFilter,
  Leader,
  RatingHistory,
  Statistics,
  Tally,
} from "@/lib/protocol/profile";
import type { GuestGames, Page, PastGame, RunningGame } from "@/lib/protocol/site";
import {
  boardFromText,
  type EndReason,
  type Mode,
  type Phase,
  type PresetName,
  pointOf,
  type Rules,
  recordShip,
  recordShot,
  resolveVolley,
} from "@/lib/rules";
import { handleKeyOf, identityOf, USER_FIELDS, type User } from "../auth/user";
import type { Prisma } from "../db/database";
import { seatBit } from "../games/game-store";
import { leaderboard } from "../ratings/ratings";
import { looksLikeId } from "../site/ids";
import { habitsOf, ratingHistories, recordAgainst, statisticsOf } from "./statistics";

const PAGE_SIZE = 20;
const MOST_RUNNING_GAMES = 100;

export interface Profile {
  readonly user: User;
  readonly joinedAt: number;
}

export interface Achievements {
  readonly statistics: Statistics;
  readonly ratings: readonly RatingHistory[];
  /** The visitor's own record against this player. */
  readonly yourRecord: Tally | null;
  /** Given only to the player, since an opponent could use them. */
  readonly habits: Habits | null;
}

/** Lists of one player's games. They read rows and seats, never a log or a hidden fleet. */
export class Profiles {
  constructor(private readonly prisma: Prisma) {}

  async find(handle: string): Promise<Profile | null> {
    const handleKey = handleKeyOf(handle);
    if (!looksLikeId(handleKey)) return null;
    const select = { ...USER_FIELDS, createdAt: true };
    const row = await this.prisma.user.findUnique({ where: { handleKey }, select });
    if (!row || row.kind === "deleted") return null;
    const { createdAt, ...user } = row;
    return { user, joinedAt: createdAt.getTime() };
  }

  async achievements(
    userId: string,
    visitorId: string | undefined,
    mode?: Mode,
  ): Promise<Achievements> {
    const { prisma } = this;
    const isVisited = visitorId !== undefined && visitorId !== userId;
    const [statistics, ratings, yourRecord, habits] = await Promise.all([
      statisticsOf(prisma, userId, mode),
      ratingHistories(prisma, userId),
      isVisited ? recordAgainst(prisma, visitorId, userId) : null,
      visitorId === userId ? habitsOf(prisma, userId) : null,
    ]);
    return { statistics, ratings, yourRecord, habits };
  }

  leaderboard(mode: PresetName, kind: "account" | "bot"): Promise<Leader[]> {
    return leaderboard(this.prisma, mode, kind);
  }

  /** Running or finished, but not aborted. Null if there are none. */
  async guestGames({ id, name }: User): Promise<GuestGames | null> {
    const rows = await this.prisma.$queryRaw<{ opponent: string | null; games: number }[]>`
      SELECT "handleKey" AS opponent, count(*)::int AS games FROM "Seat" AS own
      LEFT JOIN "Seat" AS other ON other."gameId" = own."gameId" AND other.seat <> own.seat
      LEFT JOIN "User" ON id = other."userId" AND kind IN ('account', 'guest')
      WHERE own."userId" = ${id} AND own.result IS DISTINCT FROM 'aborted' GROUP BY 1`;
    if (rows.length === 0) return null;
    const against = rows.flatMap(({ opponent, games }) => (opponent ? [[opponent, games]] : []));
    const games = rows.reduce((sum, row) => sum + row.games, 0);
    return { name, games, gamesAgainst: Object.fromEntries(against) };
  }

  /** Those that wait for this player come first, and then the most recently played. */
  async runningGames(userId: string): Promise<RunningGame[]> {
    const seats = await this.prisma.seat.findMany({
      where: { userId, endedAt: null },
      orderBy: { game: { movedAt: "desc" } },
      take: MOST_RUNNING_GAMES,
      select: {
        seat: true,
        game: { include: { seats: { select: { seat: true, user: { select: USER_FIELDS } } } } },
      },
    });
    return seats
      .map(({ seat, game }): RunningGame => {
        const opponent = game.seats.find((other) => other.seat !== seat);
        return {
          id: game.id,
          phase: game.phase as Phase,
          mode: game.mode as Mode,
          turnSeconds: game.turnSeconds,
          opponent: opponent ? identityOf(opponent.user) : null,
          yourMove: (game.awaiting & seatBit(seat)) !== 0,
        };
      })
      .sort((a, b) => Number(b.yourMove) - Number(a.yourMove));
  }

  async pastGames(
    userId: string,
    page: number,
    filter: HistoryFilter = {},
  ): Promise<Page<PastGame>> {
    // Prisma passes LIKE's wildcards through.
    const contains = filter.opponent
      ?.replace(/\p{Cc}/gu, "")
      .trim()
      .replace(/[\\%_]/g, "\\$&");
    const opponent = contains
      ? {
          OR: [
            { handleKey: { contains: handleKeyOf(contains) } },
            { name: { contains, mode: "insensitive" as const } },
          ],
        }
      : undefined;
    const result = filter.result ?? { in: ["won" as const, "lost" as const] };
    const seats = await this.prisma.seat.findMany({
      where: { userId, result, mode: filter.mode, opponent },
      orderBy: [{ endedAt: "desc" }, { gameId: "desc" }],
      skip: (page - 1) * PAGE_SIZE,
      take: PAGE_SIZE + 1,
      include: { game: { include: { seats: { include: { user: { select: USER_FIELDS } } } } } },
    });
    const items = seats.slice(0, PAGE_SIZE).flatMap(({ game, ...own }): PastGame[] => {
      const other = game.seats.find((candidate) => candidate.seat !== own.seat);
      if (!other || !own.endedAt) return [];
      const rules = game.rules as unknown as Rules;
      const won = own.result === "won";
      const [winner, loser] = won ? [own, other] : [other, own];
      return [
        {
          id: game.id,
          mode: game.mode as Mode,
          rules,
          opponent: identityOf(other.user),
          won,
          reason: own.reason as EndReason,
          shotsFired: own.shotCount ?? 0,
          ratingChange: own.ratingChange,
          endedAt: own.endedAt.getTime(),
          finalBoard: finalBoard(rules, loser.fleet, winner.shots),
        },
      ];
    });
    return { items, number: page, hasMore: seats.length > PAGE_SIZE };
  }
}

function cellsIn(shots: string | null): string[] {
  return shots ? shots.split(" ") : [];
}

function finalBoard(
  rules: Rules,
  fleet: string | null,
  shots: string | null,
): PastGame["finalBoard"] {
  const board = boardFromText(rules, fleet ?? "");
  const volley = resolveVolley(rules, board, cellsIn(shots).map(pointOf));
  return { fleet: board.ships.map(recordShip), shots: volley.shots.map(recordShot) };
}
