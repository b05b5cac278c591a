import type { Prisma } from "@/lib/server/platform/db/database";
import { looksLikeId, newRowId, newWorkshopCode, plainCode } from "@/lib/server/platform/ids";
import { lockUsers } from "@/lib/server/platform/lock-users";
import type { Clock } from "@/lib/server/platform/play-clock";
import { refused } from "@/lib/server/platform/refused";
import { SharedReads } from "@/lib/server/platform/shared-reads";
import type { Match } from "./match";
import { PENALTY_SHOTS, WORKSHOP_MATCHES } from "./protocol";
import type { TeamStanding, WorkshopView } from "./schemas";

/** A match in which nothing has happened for this long counts as abandoned, until it goes on. */
const ABANDONED_MS = 2 * 60_000;
const MOST_TEAMS = 200;
/** The latest of a workshop's matches, which are all that its table is made from. */
const MATCHES_READ = 20_000;

interface Row {
  readonly team: string;
  readonly name: string;
  readonly watchId: string;
  readonly shots: number | null;
}

/** Null while the match is undecided. */
export function scoreOf({ loser, exchanges }: Match): number | null {
  if (loser === "server") return Math.min(exchanges.length, PENALTY_SHOTS);
  return loser === "client" || exchanges.length >= PENALTY_SHOTS ? PENALTY_SHOTS : null;
}

/** Groups of matches, ranked by team. */
export class Workshops {
  readonly #standings = new SharedReads((code) => this.#readStandings(code));

  constructor(
    private readonly prisma: Prisma,
    private readonly clock: Clock,
  ) {}

  async create(ownerId: string, name: string, commandId = newRowId()): Promise<WorkshopView> {
    const creationKey = `${ownerId}:${commandId}`;
    for (;;) {
      const made = await this.prisma.workshop.findUnique({ where: { creationKey } });
      if (made) return this.view(made.code);
      const data = {
        code: newWorkshopCode(),
        name,
        ownerId,
        creationKey,
        createdAt: new Date(this.clock()),
      };
      await this.prisma.$transaction(async (queries) => {
        await lockUsers(queries, [ownerId]);
        await queries.workshop.createMany({ data, skipDuplicates: true });
      });
    }
  }

  ownedBy(ownerId: string): Promise<Omit<WorkshopView, "standings">[]> {
    return this.prisma.workshop.findMany({
      where: { ownerId },
      orderBy: { createdAt: "desc" },
      select: { code: true, name: true },
    });
  }

  async named(typed: string): Promise<Omit<WorkshopView, "standings"> | null> {
    const code = plainCode(typed);
    return looksLikeId(code)
      ? this.prisma.workshop.findUnique({ where: { code }, select: { code: true, name: true } })
      : null;
  }

  async require(typed: string): Promise<Omit<WorkshopView, "standings">> {
    const workshop = await this.named(typed);
    if (!workshop)
      throw refused(
        "unknown_workshop",
        { code: JSON.stringify(typed.slice(0, 40)) },
        { field: "workshop" },
      );
    return workshop;
  }

  async view(typed: string): Promise<WorkshopView> {
    const { code, name } = await this.require(typed);
    return { code, name, standings: await this.#standings.get(code) };
  }

  async #readStandings(code: string): Promise<TeamStanding[]> {
    // A team is a name, whatever its case and spacing. Its running matches are listed beside those that count.
    const rows = await this.prisma.$queryRaw<Row[]>`
      WITH scored AS (
        SELECT lower(regexp_replace(name, '\\s+', ' ', 'g')) AS team, name, "watchId", "createdAt",
          coalesce(score, CASE WHEN "movedAt" < to_timestamp(${(this.clock() - ABANDONED_MS) / 1000}::float8) AT TIME ZONE 'UTC'
            THEN ${PENALTY_SHOTS}::int END) AS shots
        FROM "Match" WHERE "workshopCode" = ${code} ORDER BY "createdAt" DESC LIMIT ${MATCHES_READ}::int
      ), numbered AS (
        SELECT *, row_number() OVER (PARTITION BY team, shots IS NULL ORDER BY "createdAt" DESC, "watchId") AS age FROM scored
      )
      SELECT team, name, "watchId", shots FROM numbered WHERE age <= ${WORKSHOP_MATCHES.counted}::int
      ORDER BY "createdAt" DESC, "watchId"`;
    const teams = new Map<string, Row[]>();
    for (const row of rows) teams.set(row.team, [...(teams.get(row.team) ?? []), row]);
    const standings = [...teams.values()]
      .map(standingOfTeam)
      .sort(
        (a, b) =>
          Number(a.provisional) - Number(b.provisional) ||
          (a.meanShots ?? PENALTY_SHOTS + 1) - (b.meanShots ?? PENALTY_SHOTS + 1),
      );
    return standings.slice(0, MOST_TEAMS);
  }
}

function standingOfTeam(rows: readonly Row[]): TeamStanding {
  const scores = rows.flatMap((row) => row.shots ?? []);
  const games = scores.length;
  const mean = scores.reduce((sum, shots) => sum + shots, 0) / games;
  const variance = scores.reduce((sum, shots) => sum + (shots - mean) ** 2, 0) / (games - 1);
  return {
    name: rows[0]?.name ?? "",
    games,
    meanShots: games > 0 ? mean : null,
    standardError: games > 1 ? Math.sqrt(variance / games) : null,
    provisional: games < WORKSHOP_MATCHES.settled,
    matches: rows.map(({ watchId, shots }) => ({ watchId, shots })),
  };
}
