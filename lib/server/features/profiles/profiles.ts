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
import { areKeptApart, findableAmong, isAdmin, mayFind } from "@/lib/server/platform/contact";
import type { Prisma } from "@/lib/server/platform/db/database";
import { fromJson, sql } from "@/lib/server/platform/db/database";
import { asSearchText, readPage } from "@/lib/server/platform/db/listing";
import { looksLikeId } from "@/lib/server/platform/ids";
import { handleKeyOf, USER_FIELDS, type User } from "@/lib/server/platform/users";
import { habitsOf } from "./habits";
import type { Habits, HistoryFilter, LevelRecords, PastGame, Statistics, Tally } from "./protocol";
import { findOpponents } from "./search";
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

export type RatingChangesIn = (
  userId: string,
  gameIds: string[],
) => Promise<{ gameId: string; change: number }[]>;

/** Lists of one player's games. They read rows and seats, never a log or a hidden fleet. */
export class Profiles {
  constructor(
    private readonly prisma: Prisma,
    private readonly ratingChangesIn: RatingChangesIn,
  ) {}

  /** A profile that the viewer may not read is as one that does not exist. */
  async find(handle: string, viewerId: string | null): Promise<Profile | null> {
    const handleKey = handleKeyOf(handle);
    if (!looksLikeId(handleKey)) return null;
    const select = { ...USER_FIELDS, createdAt: true };
    const row = await this.prisma.user.findUnique({ where: { handleKey }, select });
    if (!row || !(await mayFind(this.prisma, viewerId, row))) return null;
    const { createdAt, ...user } = row;
    return { user, joinedAt: createdAt.getTime() };
  }

  async statistics(
    userId: string,
    visitorId: string | null,
    mode?: Mode,
  ): Promise<ProfileStatistics> {
    const { prisma } = this;
    const isVisited = visitorId !== null && visitorId !== userId;
    const [statistics, yourRecord, habits] = await Promise.all([
      statisticsOf(prisma, userId, mode),
      isVisited ? recordAgainst(prisma, visitorId, userId) : null,
      visitorId === userId ? habitsOf(prisma, userId) : [],
    ]);

    const quickestWin = await this.#asShown(statistics.quickestWin, userId, visitorId);
    return { statistics: { ...statistics, quickestWin }, yourRecord, habits };
  }

  async #asShown(
    win: Statistics["quickestWin"],
    userId: string,
    visitorId: string | null,
  ): Promise<Statistics["quickestWin"]> {
    if (!win?.gameId) return win;
    const opponents = await this.prisma.user.findMany({
      where: { id: { not: userId }, seats: { some: { gameId: win.gameId } } },
      select: USER_FIELDS,
    });
    const isShown = await this.#whoIsShown(opponents, userId, visitorId);
    return opponents.every(isShown) ? win : { ...win, gameId: null };
  }

  /** A profile leads to a game only if its visitor could have found the other player too. */
  async #whoIsShown(
    opponents: readonly User[],
    userId: string,
    visitorId: string | null,
  ): Promise<(opponent: User) => boolean> {
    if (visitorId === userId) return () => true;
    const findable = await findableAmong(this.prisma, visitorId, opponents);
    return ({ id, kind }) => kind === "deleted" || findable.has(id);
  }

  /** The children whose games with this player do not exist for the visitor. */
  async #opponentsKeptFrom(visitorId: string | null, userId: string): Promise<string[]> {
    if (visitorId === userId) return [];
    const rows = await this.prisma.$queryRaw<{ id: string }[]>`
      SELECT id FROM "User" AS child WHERE kind = 'sheltered' AND NOT ${isAdmin(visitorId)}
        AND EXISTS (SELECT FROM "Seat" AS one JOIN "Seat" AS other USING ("gameId") WHERE one."userId" = child.id AND other."userId" = ${userId})
        AND ${areKeptApart(visitorId, sql`child.id`)}`;
    return rows.map((row) => row.id);
  }

  recordsByLevel(userId: string): Promise<LevelRecords> {
    return recordsByLevel(this.prisma, userId);
  }

  wouldBeFirstWin(userId: string, level: Level, gameId: string): Promise<boolean> {
    return wouldBeFirstWin(this.prisma, userId, level, gameId);
  }

  async pastGames(
    userId: string,
    visitorId: string | null,
    page: number,
    filter: HistoryFilter = {},
  ): Promise<Page<PastGame>> {
    const name = asSearchText(filter.opponent ?? "");
    const opponentId = name
      ? { in: await findOpponents(this.prisma, userId, visitorId, name) }
      : undefined;
    const result = filter.result ?? { in: ["won" as const, "lost" as const] };
    const hidden = await this.#opponentsKeptFrom(visitorId, userId);
    const game = hidden.length > 0 ? { seats: { none: { userId: { in: hidden } } } } : undefined;
    const seats = await readPage(page, (rows) =>
      this.prisma.seat.findMany({
        ...rows,
        where: { userId, result, mode: filter.mode, opponentId, game },
        orderBy: [{ endedAt: "desc" }, { gameId: "desc" }],
        include: { game: { include: { seats: { include: { user: { select: USER_FIELDS } } } } } },
      }),
    );
    const players = seats.items.flatMap(({ game }) => game.seats.map((seat) => seat.user));
    const isShown = await this.#whoIsShown(players, userId, visitorId);
    const changes = await this.ratingChangesIn(
      userId,
      seats.items.map((seat) => seat.gameId),
    );
    const items = seats.items.flatMap(({ game, ...own }): PastGame[] => {
      const others = game.seats.filter((candidate) => candidate.seat !== own.seat);
      const [other] = others;
      if (!other || !own.endedAt) return [];
      const rules = fromJson<Rules>(game.rules);
      const won = own.result === "won";
      const [winner, loser] = won ? [own, other] : [other, own];
      return [
        {
          id: others.every(({ user }) => isShown(user)) ? game.id : null,
          table: own.place === null ? null : { place: own.place, seats: game.seats.length },
          mode: game.mode as Mode,
          rules,
          opponent: isShown(other.user) ? identityOf(other.user) : null,
          won,
          reason: own.reason as EndReason,
          shotsFired: own.shotCount ?? 0,
          ratingChange: changes.find((each) => each.gameId === game.id)?.change ?? null,
          endedAt: own.endedAt.getTime(),
          finalBoard:
            own.place === null
              ? finalBoard(rules, loser.fleet, winner.shots)
              : finalBoard(rules, own.fleet, null),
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
