import type { Level } from "@/lib/protocol/levels";
import { identityOf } from "@/lib/protocol/players";
import type { Page } from "@/lib/protocol/site";
import {
  boardFromText,
  type EndReason,
  type Mode,
  pointOf,
  type Rules,
  recordShip,
  recordShot,
  resolveVolley,
} from "@/lib/rules";
import { readStoredRules } from "@/lib/server/games/stored-json";
import type { Prisma } from "@/lib/server/platform/db/database";
import { asSearchText, readPage } from "@/lib/server/platform/db/listing";
import { looksLikeId } from "@/lib/server/platform/ids";
import { handleKeyOf, USER_FIELDS, type User } from "@/lib/server/platform/users";
import { habitsOf } from "./habits";
import type { Habits, HistoryFilter, LevelRecords, PastGame, Statistics, Tally } from "./protocol";
import { RunningTotals } from "./running-totals";
import { recordAgainst, recordsByLevel, statisticsOf, wouldBeFirstWin } from "./statistics";

export interface Profile {
  readonly user: User;
  readonly joinedAt: number;
}

export interface ProfileStatistics {
  readonly statistics: Statistics;

  /** The visitor's own record against this player. */
  readonly yourRecord: Tally | null;
  /** Given only to the player, since an opponent could use them. */
  readonly habits: readonly Habits[];
}

/** Lists of one player's games. They read rows and seats, never a log or a hidden fleet. */
export class Profiles {
  readonly #totals: RunningTotals;

  constructor(private readonly prisma: Prisma) {
    this.#totals = new RunningTotals(prisma);
  }

  async find(handle: string): Promise<Profile | null> {
    const handleKey = handleKeyOf(handle);
    if (!looksLikeId(handleKey)) return null;
    const select = { ...USER_FIELDS, createdAt: true };
    const row = await this.prisma.user.findUnique({ where: { handleKey }, select });
    if (!row || row.kind === "deleted") return null;
    const { createdAt, ...user } = row;
    return { user, joinedAt: createdAt.getTime() };
  }

  async statistics(
    userId: string,
    visitorId: string | undefined,
    mode?: Mode,
  ): Promise<ProfileStatistics> {
    const { prisma } = this;
    const isVisited = visitorId !== undefined && visitorId !== userId;
    const [totals, yourRecord, habits] = await Promise.all([
      this.#totals.of(userId, mode),
      isVisited ? recordAgainst(prisma, visitorId, userId) : null,
      visitorId === userId ? habitsOf(prisma, userId) : [],
    ]);
    return { statistics: statisticsOf(totals, mode), yourRecord, habits };
  }

  recordsByLevel(userId: string): Promise<LevelRecords> {
    return recordsByLevel(this.prisma, userId);
  }

  wouldBeFirstWin(userId: string, level: Level, gameId: string): Promise<boolean> {
    return wouldBeFirstWin(this.prisma, userId, level, gameId);
  }

  async pastGames(
    userId: string,
    page: number,
    filter: HistoryFilter = {},
  ): Promise<Page<PastGame>> {
    const contains = asSearchText(filter.opponent ?? "");
    const opponent = contains
      ? {
          OR: [
            { handleKey: { contains: handleKeyOf(contains) } },
            { name: { contains, mode: "insensitive" as const } },
          ],
        }
      : undefined;
    const result = filter.result ?? { in: ["won" as const, "lost" as const] };
    const seats = await readPage(page, (rows) =>
      this.prisma.seat.findMany({
        ...rows,
        where: { userId, result, mode: filter.mode, opponent },
        orderBy: [{ endedAt: "desc" }, { gameId: "desc" }],
        include: { game: { include: { seats: { include: { user: { select: USER_FIELDS } } } } } },
      }),
    );
    const items = seats.items.flatMap(({ game, ...own }): PastGame[] => {
      const other = game.seats.find((candidate) => candidate.seat !== own.seat);
      if (!other || !own.endedAt) return [];
      const rules = readStoredRules(game.rules);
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
    return { ...seats, items };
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
