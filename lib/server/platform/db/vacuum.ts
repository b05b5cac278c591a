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
const BUSIEST = ['"Game"', '"Site"', '"QueuePlace"'];

/**
 * Transaction ids wrap around, so every table must be frozen now and then, even one that never
 * changes. PostgreSQL's own catalogues count too.
 */
const LONGEST_UNFROZEN = `
  SELECT oid::regclass::text FROM pg_class
  WHERE relkind IN ('r', 't') AND age(relfrozenxid) > current_setting('vacuum_freeze_table_age')::int
  ORDER BY age(relfrozenxid) DESC LIMIT 1`;

/**
 * The oldest database sets the limit for all, and the templates cannot be opened to be vacuumed.
 * They were frozen when they were made and are never written, so any later id is true of them.
 */
const ADVANCE_TEMPLATES = `
  UPDATE pg_database SET datfrozenxid = pg_current_xact_id()::xid,
    datminmxid = (SELECT datminmxid FROM pg_database WHERE datname = current_database())
  WHERE datistemplate AND datname <> current_database()`;

export async function vacuumWhatIsDue(session: SqlSession): Promise<void> {
  const [unfrozen] = await columnOf(session, LONGEST_UNFROZEN);
  if (unfrozen) {
    await session.runScript(ADVANCE_TEMPLATES);
    await session.runScript(`VACUUM (FREEZE) ${unfrozen}`);
  }
  // Otherwise the counts leave out up to a second of changes.
  await session.runScript("SELECT pg_stat_force_next_flush()");
  const [table] = await columnOf(session, MOST_OVERDUE);
  if (table) await session.runScript(`VACUUM (ANALYZE) ${table}`);
  for (const busy of BUSIEST) await session.runScript(`VACUUM ${busy}`);
}
