import { columnOf, type SqlSession } from "./session";

/**
 * Autovacuum's own rule for a table that has changed enough. PostgreSQL forgets its counts after a
 * kill, so a table that it has no record of is done too. One a call keeps the pause short.
 */
const MOST_OVERDUE = `
  SELECT quote_ident(relname) FROM pg_stat_user_tables
  WHERE schemaname = current_schema()
    AND (last_analyze IS NULL OR greatest(n_dead_tup, n_mod_since_analyze) > 50 + 0.1 * n_live_tup)
  ORDER BY last_analyze NULLS FIRST`;

/** These are rewritten every second or every shot, and would outgrow their rows many times over. */
const BUSIEST = '"Game", "Site", "QueuePlace"';

export async function vacuumWhatIsDue(session: SqlSession): Promise<void> {
  const [table] = await columnOf(session, MOST_OVERDUE);
  if (table) await session.runScript(`VACUUM (ANALYZE) ${table}`);
  await session.runScript(`VACUUM ${BUSIEST}`);
}
