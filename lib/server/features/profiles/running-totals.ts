import { LRUCache } from "lru-cache";
import type { Mode } from "@/lib/rules";
import { type Prisma, type Sql, sql } from "@/lib/server/platform/db/database";
import type { Tally } from "./protocol";

const PLAYERS_KEPT = 500;
/** Each addition brings a group or two, which counting afresh folds together. */
const MOST_GROUPS = 100;

/** Some games of one mode, against one level or against people. */
export interface Group extends Tally {
  readonly mode: Mode;
  readonly computerId: string | null;
  readonly shots: number;
  readonly hits: number;
  readonly sinkingWins: number;
  readonly sinkingShots: number;
  /** The shots, padded, then the game's id, so that `min` finds both. */
  readonly quickest: string | null;
}

export interface Totals {
  readonly groups: readonly Group[];
  /** A "w" or an "l" for each game, in the order of their ends. */
  readonly results: string;
  /** How many games had ended when these were counted, and when the last did. */
  readonly ended: number;
  readonly lastEnd: string;
}

const NOTHING: Totals = { groups: [], results: "", ended: 0, lastEnd: "-infinity" };

/** Sums of players' finished games. A long history is read once, and after that only what is new. */
export class RunningTotals {
  readonly #kept = new LRUCache<string, Totals>({ max: PLAYERS_KEPT });

  constructor(private readonly prisma: Prisma) {}

  /** With a mode, `results` has only that mode's games. */
  async of(userId: string, mode?: Mode): Promise<Totals> {
    const key = `${userId} ${mode}`;
    const kept = this.#kept.get(key) ?? NOTHING;
    const [now] = await this.prisma.$queryRaw<{ ended: number; since: number; lastEnd: string }[]>`
      SELECT count("endedAt")::int AS ended, max("endedAt")::text AS "lastEnd",
        count(*) FILTER (WHERE "endedAt" > ${kept.lastEnd}::text::timestamp)::int AS since
      FROM "Seat" WHERE "userId" = ${userId}`;
    // Finished games are only ever added to a player, in any process.
    if (!now || now.ended === kept.ended) return kept;

    // A guest's games that are brought into an account can be older than its last.
    const areAllLater = kept.ended + now.since === now.ended;
    const earlier = areAllLater && kept.groups.length < MOST_GROUPS ? kept : NOTHING;
    const seats = sql`"Seat" WHERE "userId" = ${userId} AND result IN ('won', 'lost')
      AND "endedAt" > ${earlier.lastEnd}::text::timestamp AND "endedAt" <= ${now.lastEnd}::text::timestamp`;
    const totals = {
      groups: [...earlier.groups, ...(await this.#groupsIn(seats))],
      results: earlier.results + (await this.#resultsIn(seats, mode)),
      ended: now.ended,
      lastEnd: now.lastEnd,
    };
    this.#kept.set(key, totals);
    return totals;
  }

  #groupsIn(seats: Sql): Promise<Group[]> {
    return this.prisma.$queryRaw<Group[]>`
      SELECT mode, CASE WHEN "opponentId" LIKE 'computer-%' THEN "opponentId" END AS "computerId",
        count(*) FILTER (WHERE result = 'won')::int AS won,
        count(*) FILTER (WHERE result = 'lost')::int AS lost,
        sum("shotCount")::int AS shots, sum("hitCount")::int AS hits,
        count(*) FILTER (WHERE result = 'won' AND reason = 'sunk')::int AS "sinkingWins",
        coalesce(sum("shotCount") FILTER (WHERE result = 'won' AND reason = 'sunk'), 0)::int AS "sinkingShots",
        min(lpad("shotCount"::text, 3, '0') || "gameId" COLLATE "C")
          FILTER (WHERE result = 'won' AND reason = 'sunk') AS quickest
      FROM ${seats} GROUP BY 1, 2`;
  }

  async #resultsIn(seats: Sql, mode?: Mode): Promise<string> {
    const [row] = await this.prisma.$queryRaw<{ results: string | null }[]>`
      SELECT string_agg(CASE WHEN result = 'won' THEN 'w' ELSE 'l' END, '' ORDER BY "endedAt") AS results
      FROM ${seats} AND mode = coalesce(${mode ?? null}::text, mode)`;
    return row?.results ?? "";
  }
}
