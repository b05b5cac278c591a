import { parFrom } from "@/lib/ai/par";
import { addDays, type Day } from "@/lib/protocol/days";
import { identityOf } from "@/lib/protocol/players";
import { areOnTerms, isFindable, isNotBanned, peopleOf } from "@/lib/server/platform/contact";
import type { Prisma } from "@/lib/server/platform/db/database";
import { sql } from "@/lib/server/platform/db/database";
import type { Clock } from "@/lib/server/platform/play-clock";
import type { User } from "@/lib/server/platform/users";
import type { DailyFleets } from "./daily-fleets";
import type { Run } from "./protocol";
import { type HuntRecord, RECENT_DAYS, streakOn } from "./protocol";
import type { Daily, Score } from "./schemas";
import { type HuntRow, huntInList, huntViewOf, WITH_PLAYER } from "./stored-hunt";
import { believedToday, runOf } from "./streak";

const LEADERS_SHOWN = 10;
const PEOPLE_SHOWN = 50;
const HUNTS_ON_A_PROFILE = 5;
const FINISHED = { endedAt: { not: null } } as const;

export interface DailyQuery {
  readonly date?: Day;
  readonly today?: Day;
}

/** What many hunts say together: of one date, or of one player. None of it holds another's cell. */
export class HuntStandings {
  constructor(
    private readonly prisma: Prisma,
    private readonly clock: Clock,
    private readonly dailyFleets: DailyFleets,
  ) {}

  async daily(reader: User | null, query: DailyQuery, address: string): Promise<Daily> {
    const today = believedToday(query.today, this.clock());
    const own = reader ? await this.#recentHunts(reader.id, today) : [];
    const date = query.date ?? dateInHand(own, today);
    const { admiralShots } = await this.dailyFleets.of(date, address);
    const row =
      reader &&
      (await this.prisma.hunt.findFirst({
        where: { userId: reader.id, daily: date },
        include: WITH_PLAYER,
      }));
    return {
      date,
      today,
      par: parFrom(admiralShots),
      hunt: row && huntViewOf(row),
      streak: reader ? streakOn(today, await this.#run(reader.id)) : { current: 0, best: 0 },
      scores: await this.#scores(date, reader),
      admiralScores: [...new Set(admiralShots)]
        .sort((a, b) => a - b)
        .map((shots) => ({ shots, hunts: admiralShots.filter((each) => each === shots).length })),
      leaders: await this.#leaders(date, reader),
      people: reader && row?.endedAt ? await this.#people(date, reader) : [],
      recent: own.map(huntInList),
    };
  }

  /** Null once the reader has begun it, and while a page would have to wait for its par. */
  async untouchedDaily(reader: User | null, today: Day): Promise<Daily | null> {
    const own = reader && { userId: reader.id, daily: today };
    if (own && (await this.prisma.hunt.count({ where: own })) > 0) return null;
    if ((await this.prisma.dailyFleet.count({ where: { date: today } })) === 0) return null;
    const daily = await this.daily(reader, { today }, "");
    // Yesterday's may still be in hand.
    return daily.hunt ? null : daily;
  }

  /** Only the player is shown their unfinished hunts. */
  async recordOf(userId: string, isOwner: boolean): Promise<HuntRecord> {
    const { _count, _avg } = await this.prisma.hunt.aggregate({
      where: { userId, ...FINISHED },
      _count: true,
      _avg: { shotCount: true, par: true },
    });
    const latest = await this.prisma.hunt.findMany({
      where: { userId, ...(!isOwner && FINISHED) },
      orderBy: { createdAt: "desc" },
      take: HUNTS_ON_A_PROFILE,
    });
    return {
      run: await this.#run(userId),
      finished: _count,
      againstPar: _avg.shotCount === null ? null : _avg.shotCount - (_avg.par ?? 0),
      latest: latest.map(huntInList),
    };
  }

  #recentHunts(userId: string, today: Day): Promise<HuntRow[]> {
    const daily = { gte: addDays(today, -RECENT_DAYS) };
    return this.prisma.hunt.findMany({
      where: { userId, daily },
      orderBy: { daily: "desc" },
      include: WITH_PLAYER,
    });
  }

  async #run(userId: string): Promise<Run> {
    const where = { userId, onTheDay: true, ...FINISHED };
    const rows = await this.prisma.hunt.findMany({
      where,
      orderBy: { daily: "asc" },
      select: { daily: true },
    });
    return runOf(rows.flatMap((row) => row.daily ?? []));
  }

  async #scores(daily: Day, reader: User | null): Promise<Score[]> {
    const groups = await this.prisma.hunt.groupBy({
      by: ["shotCount"],
      where: {
        daily,
        ...FINISHED,
        user: {
          OR: [{ kind: { in: ["guest", "account"] } }, { kind: "sheltered", id: reader?.id ?? "" }],
        },
      },
      orderBy: { shotCount: "asc" },
      _count: true,
    });
    return groups.map(({ shotCount, _count }) => ({ shots: shotCount, hunts: _count }));
  }

  /** The reader is among them, unless they are alone. */
  async #people(daily: Day, reader: User): Promise<Daily["people"]> {
    const rows = await this.prisma.$queryRaw<(User & { shots: number })[]>`
      SELECT player.id, kind::text, name, handle, flag, "shotCount" AS shots
      FROM "Hunt" JOIN "User" AS player ON player.id = "userId"
      WHERE daily = ${daily} AND "endedAt" IS NOT NULL AND (player.id = ${reader.id}
        OR (player.id IN (${peopleOf(reader.id)}) AND ${areOnTerms(reader.id, sql`player.id`)}))
      ORDER BY "shotCount", "endedAt" LIMIT ${PEOPLE_SHOWN}::int`;
    return rows.length > 1
      ? rows.map((row) => ({ player: identityOf(row), shots: row.shots }))
      : [];
  }

  /** A guest can try again as another guest, so only accounts are named. */
  async #leaders(daily: Day, reader: User | null): Promise<Daily["leaders"]> {
    const rows = await this.prisma.$queryRaw<(User & { shots: number })[]>`
      SELECT leader.id, kind::text, name, handle, flag, "shotCount" AS shots
      FROM "Hunt" JOIN "User" AS leader ON leader.id = "userId"
      WHERE daily = ${daily} AND "onTheDay" AND "endedAt" IS NOT NULL AND kind = 'account'
        AND ${isNotBanned(sql`leader`)} AND ${isFindable(sql`leader`, reader?.id ?? null)}
      ORDER BY "shotCount", "endedAt" LIMIT ${LEADERS_SHOWN}::int`;
    return rows.map((row) => ({ player: identityOf(row), shots: row.shots }));
  }
}

/** A hunt that midnight interrupted is still the one in hand, until today's is begun. */
function dateInHand([latest]: readonly HuntRow[], today: Day): Day {
  const yesterday = addDays(today, -1);
  return latest?.daily === yesterday && latest.onTheDay && !latest.endedAt ? yesterday : today;
}
