import { Temporal } from "temporal-polyfill";
import { identityOf } from "@/lib/protocol/players";
import type { Needs } from "@/lib/server/games";
import { inGroupsOf } from "@/lib/server/platform/db/in-steps";
import { SharedReads } from "@/lib/server/platform/shared-reads";
import type { User } from "@/lib/server/platform/users";
import type { Period } from "./protocol";
import { MEDAL_POINTS } from "./protocol";
import { membersOf, requireRole } from "./roster";
import type { Progress, Table } from "./schemas";

/** Games wait while a statement runs on the embedded database, so each reads only this many members' games. */
const MEMBERS_AT_A_TIME = 20;

type ByUser = (userIds: string[]) => Promise<ReadonlyMap<string, number>>;

/** What other features know of a group's members. */
export interface FigureSources {
  readonly lessonCount: number;
  readonly lessonsDone: ByUser;
  readonly puzzleRatings: ByUser;
  readonly qualities: ByUser;
  medalsIn(
    groupId: string,
    since: Date,
  ): Promise<readonly { userId: string; medal: number | null }[]>;
}

/** A group's table, and its members' progress. A whole class that asks at once shares one reading. */
export class Figures {
  readonly #tables = new SharedReads((key) =>
    this.#readTable(...(key.split(" ") as [string, Period])),
  );
  readonly #progress = new SharedReads((groupId) => this.#readProgress(groupId));

  constructor(
    private readonly needs: Needs<"prisma" | "clock">,
    private readonly sources: FigureSources,
  ) {}

  async table(groupId: string, viewer: User, period: Period): Promise<Table> {
    await requireRole(this.needs.prisma, groupId, viewer, "member");
    return this.#tables.get(`${groupId} ${period}`);
  }

  async progress(groupId: string, viewer: User): Promise<Progress> {
    await requireRole(this.needs.prisma, groupId, viewer, "leader");
    return this.#progress.get(groupId);
  }

  async #readTable(groupId: string, period: Period): Promise<Table> {
    const { prisma } = this.needs;
    const members = await membersOf(prisma, groupId);
    const ids = members.map((member) => member.id);
    const since = await this.#startOf(groupId, period);
    const medals = await this.sources.medalsIn(groupId, since);
    // Without its subquery, the date would be parsed again for every row.
    const records = await readInGroups(ids, async (some) => {
      const rows = await prisma.$queryRaw<{ userId: string; games: number; wins: number }[]>`
        SELECT "userId", count(*)::int AS games, count(*) FILTER (WHERE result = 'won')::int AS wins FROM "Seat"
        WHERE "userId" = ANY (${some}::text[]) AND "endedAt" >= (SELECT ${since.toISOString()}::text::timestamp)
          AND CASE WHEN place IS NULL THEN ("opponentId" IN (SELECT unnest(${ids}::text[]))) IS TRUE ELSE EXISTS (
            SELECT FROM "Seat" AS other WHERE other."gameId" = "Seat"."gameId" AND other.seat <> "Seat".seat
              AND other."userId" = ANY (${ids}::text[])) END
        GROUP BY 1`;
      return new Map(rows.map(({ userId, ...record }) => [userId, record]));
    });
    const scores = members.map((member) => {
      const { games = 0, wins = 0 } = records.get(member.id) ?? {};
      const own = medals.filter(({ userId }) => userId === member.id);
      const points = own.reduce(
        (sum, { medal }) => sum + (MEDAL_POINTS[(medal ?? 0) - 1] ?? 0),
        wins,
      );
      return { ...identityOf(member), games, wins, medals: own.length, points };
    });
    scores.sort(
      (a, b) =>
        b.points - a.points || Number(b.games > 0) - Number(a.games > 0) || a.games - b.games,
    );
    return {
      standings: scores.map((score) => ({
        ...score,
        rank: 1 + scores.findIndex(({ points }) => points === score.points),
      })),
    };
  }

  async #startOf(id: string, period: Period): Promise<Date> {
    const group = await this.needs.prisma.group.findUnique({ where: { id } });
    if (!group || period === "all") return new Date(0);
    if (period === "season") return group.seasonStartedAt ?? new Date(0);
    const now = Temporal.Instant.fromEpochMilliseconds(this.needs.clock()).toZonedDateTimeISO(
      group.timeZone,
    );
    return new Date(now.with({ day: 1 }).startOfDay().epochMilliseconds);
  }

  async #readProgress(groupId: string): Promise<Progress> {
    const { prisma } = this.needs;
    const members = await membersOf(prisma, groupId);
    const ids = members.map((member) => member.id);
    const lessons = await this.sources.lessonsDone(ids);
    const puzzleRatings = await this.sources.puzzleRatings(ids);
    const qualities = await readInGroups(ids, this.sources.qualities);
    const games = await readInGroups(ids, async (some) => {
      const rows = await prisma.$queryRaw<{ id: string; games: number }[]>`
        SELECT id, (SELECT count(*)::int FROM "Seat" WHERE "userId" = id AND result IN ('won', 'lost')) AS games
        FROM unnest(${some}::text[]) AS id`;
      return new Map(rows.map(({ id, games }) => [id, games]));
    });
    return {
      lessons: this.sources.lessonCount,
      members: members.map((member) => {
        const quality = qualities.get(member.id);
        return {
          ...identityOf(member),
          lessons: lessons.get(member.id) ?? 0,
          puzzleRating: puzzleRatings.get(member.id) ?? null,
          games: games.get(member.id) ?? 0,
          quality: quality === undefined ? null : Number(quality.toFixed(2)),
        };
      }),
    };
  }
}

async function readInGroups<Value>(
  ids: readonly string[],
  read: (some: string[]) => Promise<ReadonlyMap<string, Value>>,
): Promise<Map<string, Value>> {
  const all = new Map<string, Value>();
  for (const some of inGroupsOf(MEMBERS_AT_A_TIME, ids)) {
    for (const [id, value] of await read(some)) all.set(id, value);
  }
  return all;
}
