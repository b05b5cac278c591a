import { reasonOf, StartError } from "../start-error";
import { requireMigration } from "./backup";
import { backedUpTables, migrationOfBackup, readBackupLines, tablesAfter } from "./backup-file";
import {
  applyMigration,
  HISTORY_TABLE,
  lastMigrationOf,
  type Migration,
  readMigrations,
  whileMigrating,
} from "./migrations";
import { columnOf, inTransaction, type SqlSession } from "./session";

/**
 * Makes the tables as they were when the backup was written, loads it, and migrates from there.
 * It is all or nothing, and only for a site that has no players yet.
 */
export async function restoreBackup(
  session: SqlSession,
  path: string,
  migrations?: Migration[],
): Promise<void> {
  const known = migrations ?? (await readMigrations());
  async function restore(): Promise<void> {
    const written = await migrationOfBackup(path);
    if (!written) throw new Error("it is not a Battleship backup");
    const reached = known.findIndex(({ name }) => name === written) + 1;
    if (reached === 0) throw new Error("it is from a newer version, so upgrade first");
    if (await lastMigrationOf(session)) await dropUnusedSite(session, known);
    for (const migration of known.slice(0, reached)) await applyMigration(session, migration);
    await loadRows(session, path, await backedUpTables(written));
    for (const migration of known.slice(reached)) await applyMigration(session, migration);
  }
  try {
    await whileMigrating(session, () => inTransaction(session, restore));
  } catch (error) {
    if (error instanceof StartError) throw error;
    throw new StartError(`Cannot restore ${path} (${reasonOf(error)}).`);
  }
}

async function dropUnusedSite(session: SqlSession, known: Migration[]): Promise<void> {
  const finds = async (sql: string): Promise<boolean> =>
    (await columnOf(session, `${sql} LIMIT 1`)).length > 0;
  // A process reads the cookie secret once, and a restore replaces it.
  if (await finds(`SELECT 1 FROM "Process" WHERE "leaseUntil" > ${Date.now()}`)) {
    throw new StartError("A site is running on this database, so stop it first.");
  }
  if (
    await finds(`SELECT 1 FROM "User" WHERE kind <> 'computer' UNION ALL SELECT 1 FROM "Match"`)
  ) {
    throw new StartError(
      "This site already has players, so restore into a new folder or database.",
    );
  }
  const reached = await requireMigration(session);
  const tables = [...tablesAfter(known.filter(({ name }) => name <= reached)), HISTORY_TABLE];
  const types = await columnOf(
    session,
    `SELECT DISTINCT quote_ident(udt_name) FROM information_schema.columns
     WHERE table_schema = current_schema() AND data_type = 'USER-DEFINED'
       AND table_name = ANY (string_to_array($1, ','))`,
    tables.join(),
  );
  await session.runScript(`DROP TABLE IF EXISTS ${tables.map((name) => `"${name}"`).join()}`);
  await session.runScript(`DROP TYPE ${types.join()}`);
}

async function loadRows(
  session: SqlSession,
  path: string,
  tables: readonly string[],
): Promise<void> {
  let ended = false;
  for await (const line of readBackupLines(path)) {
    const table = tables.find((name) => name === line.table);
    if (table) {
      const insert = `INSERT INTO "${table}" SELECT * FROM json_populate_recordset(NULL::"${table}", $1::text::json)`;
      await session.query(insert, [JSON.stringify(line.rows)]);
    } else if (!line.format && !line.end) throw new Error("it has a line that is not understood");
    ended = line.end === true;
  }
  if (!ended) throw new Error("it is cut short");
}
