import type { Queries } from "@/lib/server/platform/db/database";
import { sql } from "@/lib/server/platform/db/database";
import type { MessagePlace } from "./schemas";

// What a report goes on holding after it was made.

/** So that the reports which quote a message show that it has been dealt with. */
export async function markRemoved(
  queries: Queries,
  gameId: string,
  place: MessagePlace,
): Promise<void> {
  await queries.$executeRaw`
    UPDATE "Report" SET evidence = jsonb_set(evidence, '{messages}', (
      SELECT jsonb_agg(CASE WHEN quote @> ${JSON.stringify(place)}::text::jsonb
        THEN quote || '{"removed": true}' ELSE quote END ORDER BY position)
      FROM jsonb_array_elements(evidence -> 'messages') WITH ORDINALITY AS quotes (quote, position)))
    WHERE evidence @> ${JSON.stringify({ gameId, messages: [place] })}::text::jsonb`;
}

/** Closed, or about a message that has been removed. */
const IS_DEALT_WITH = sql`(report."closedAt" IS NOT NULL OR (about = 'message' AND evidence -> 'messages'
  @> jsonb_build_array((evidence -> 'reported') || '{"removed": true}')))`;

/**
 * A report would be of little use if its subject could end it, so it keeps their name and words,
 * and its reason, until an admin has dealt with it. All else of a deleted player goes at once.
 */
export async function forgetDeletedPlayers(queries: Queries): Promise<void> {
  await queries.$executeRaw`
    DELETE FROM "Report" AS report USING "User" AS subject
    WHERE subject.id = "subjectId" AND kind = 'deleted' AND ${IS_DEALT_WITH}`;
  await queries.$executeRaw`
    UPDATE "Report" AS report SET reason = '' FROM "User" AS reporter
    WHERE reporter.id = "reporterId" AND kind = 'deleted' AND reason <> '' AND ${IS_DEALT_WITH}`;
  await queries.$executeRaw`
    WITH quotes AS (
      SELECT report.id, quote, position,
        kind = 'deleted' AND (author.id <> "subjectId" OR quote @> '{"removed": true}') AS goes
      FROM "Report" AS report,
        jsonb_array_elements(evidence -> 'messages') WITH ORDINALITY AS quoted (quote, position),
        "ChatMessage" AS message JOIN "User" AS author ON author.id = message."userId"
      WHERE message."gameId" = evidence ->> 'gameId' AND room::text = quote ->> 'room'
        AND number = (quote ->> 'number')::int
    ), kept AS (
      SELECT id, coalesce(jsonb_agg(quote ORDER BY position) FILTER (WHERE NOT goes), '[]') AS messages
      FROM quotes GROUP BY id HAVING bool_or(goes)
    )
    UPDATE "Report" SET evidence = jsonb_set(evidence, '{messages}', messages)
    FROM kept WHERE kept.id = "Report".id`;
}
