import type { Queries } from "./db/database";
import { refused } from "./refused";

/**
 * Locks users until the transaction ends, and refuses if one has been deleted. Whatever is counted
 * or written for them meanwhile cannot race another request, or their deletion. Call it before
 * locking any game, as every other transaction does.
 */
export async function lockUsers(queries: Queries, ids: readonly string[]): Promise<void> {
  const rows = await queries.$queryRaw<{ kind: string }[]>`
    SELECT kind::text FROM "User" WHERE id = ANY (${ids}::text[]) AND kind <> 'computer'
    ORDER BY id FOR NO KEY UPDATE`;
  if (rows.some(({ kind }) => kind === "deleted")) {
    throw refused("unknown_user", { why: "deleted" });
  }
}
