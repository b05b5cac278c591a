import type { Prisma } from "@/lib/server/platform/db/database";
import type { Exchange } from "./protocol";

export interface ExchangeRow {
  readonly matchId: number;
  readonly number: number;
  readonly data: Exchange;
  /** These two are only for a match in a workshop, whose first score is final. */
  readonly score?: number | null;
  readonly movedAt?: Date;
}

/** Takes one row for each match at most, and says of each whether its number was still free. */
export async function storeExchanges(
  prisma: Prisma,
  rows: readonly ExchangeRow[],
): Promise<boolean[]> {
  const stored = await prisma.$queryRaw<{ id: number }[]>`
    WITH incoming AS (
      SELECT * FROM jsonb_to_recordset(${JSON.stringify(rows)}::text::jsonb)
      AS incoming ("matchId" bigint, number int, data jsonb, score int, "movedAt" timestamp)
    ), stored AS (
      INSERT INTO "Exchange" ("matchId", number, data)
      SELECT "matchId", number, data FROM incoming ORDER BY "matchId"
      ON CONFLICT DO NOTHING RETURNING "matchId"
    ), scored AS (
      UPDATE "Match" SET score = incoming.score, "movedAt" = incoming."movedAt"
      FROM incoming JOIN stored USING ("matchId")
      WHERE id = "matchId" AND incoming."movedAt" IS NOT NULL AND "Match".score IS NULL
    )
    SELECT "matchId"::float8 AS id FROM stored`;
  const ids = new Set(stored.map(({ id }) => id));
  return rows.map(({ matchId }) => ids.has(matchId));
}
