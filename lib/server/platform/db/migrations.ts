import { createHash, randomUUID } from "node:crypto";
import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { PACKAGE_ROOT } from "../package-root";
import { StartError } from "../start-error";
import { columnOf, hasTable, inTransaction, type SqlSession } from "./session";

export const MIGRATIONS_DIR = join(PACKAGE_ROOT, "prisma", "migrations");

/** Prisma's own lock and table, so that its command line agrees with us on what was applied. */
const ADVISORY_LOCK = 72_707_369;
export const HISTORY_TABLE = "_prisma_migrations";
const CREATE_HISTORY = `
  CREATE TABLE IF NOT EXISTS ${HISTORY_TABLE} (
    id VARCHAR(36) PRIMARY KEY,
    checksum VARCHAR(64) NOT NULL,
    finished_at TIMESTAMPTZ,
    migration_name VARCHAR(255) NOT NULL,
    logs TEXT,
    rolled_back_at TIMESTAMPTZ,
    started_at TIMESTAMPTZ NOT NULL DEFAULT now(),
    applied_steps_count INTEGER NOT NULL DEFAULT 0
  )`;

export interface Migration {
  readonly name: string;
  readonly sql: string;
  readonly checksum: string;
}

export async function readMigrations(): Promise<Migration[]> {
  const entries = await readdir(MIGRATIONS_DIR, { withFileTypes: true });
  const names = entries.filter((entry) => entry.isDirectory()).map((entry) => entry.name);
  return Promise.all(
    names.sort().map(async (name) => {
      const text = await readFile(join(MIGRATIONS_DIR, name, "migration.sql"), "utf8");
      // A Windows checkout must give the same checksum.
      const sql = text.replaceAll("\r\n", "\n");
      return { name, sql, checksum: checksumOf(sql) };
    }),
  );
}

export async function migrate(session: SqlSession, migrations: Migration[]): Promise<void> {
  await whileMigrating(session, async () => {
    for (const migration of await pendingOf(session, migrations)) {
      await inTransaction(session, () => applyMigration(session, migration));
    }
  });
}

/** Checks that the database can hold a site, and keeps other processes from changing its tables. */
export async function whileMigrating(
  session: SqlSession,
  work: () => Promise<void>,
): Promise<void> {
  const [encoding = ""] = await columnOf(session, "SHOW server_encoding");
  // SQL_ASCII converts nothing, so it gives back whatever it was given.
  if (encoding !== "UTF8" && encoding !== "SQL_ASCII") {
    throw new StartError(
      `The database's encoding is ${encoding}, which cannot hold every name. Create one with ENCODING 'UTF8', and move any games to it with backup and restore.`,
    );
  }
  await session.runScript(`SELECT pg_advisory_lock(${ADVISORY_LOCK})`);
  try {
    await work();
  } finally {
    await session.runScript(`SELECT pg_advisory_unlock(${ADVISORY_LOCK})`);
  }
}

/** The migrations that the database has yet to have. A history that is not ours is refused. */
export async function pendingOf(
  session: SqlSession,
  migrations: Migration[],
): Promise<Migration[]> {
  if (!(await hasTable(session, HISTORY_TABLE))) return migrations;
  const { rows } = await session.query(
    `SELECT migration_name AS name, checksum FROM ${HISTORY_TABLE} WHERE finished_at IS NOT NULL`,
    [],
  );
  for (const { name, checksum } of rows) {
    const known = migrations.find((migration) => migration.name === name);
    if (!known) {
      throw new StartError("The database is from a newer version of Battleship, so upgrade first.");
    }
    if (checksum !== known.checksum) {
      throw new StartError(`Migration ${known.name} was edited after it ran, so restore the file.`);
    }
  }
  return migrations.filter((migration) => rows.every((row) => row.name !== migration.name));
}

/** Null for a database on which no site has run. */
export async function lastMigrationOf(session: SqlSession): Promise<string | null> {
  const migrations = await readMigrations();
  const pending = await pendingOf(session, migrations);
  return migrations.findLast((migration) => !pending.includes(migration))?.name ?? null;
}

/** Call inside a transaction. */
export async function applyMigration(session: SqlSession, migration: Migration): Promise<void> {
  await session.runScript(CREATE_HISTORY);
  await session.runScript(migration.sql);
  await session.query(
    `INSERT INTO ${HISTORY_TABLE} (id, checksum, migration_name, finished_at, applied_steps_count)
     VALUES ($1, $2, $3, now(), 1)`,
    [randomUUID(), migration.checksum, migration.name],
  );
}

function checksumOf(sql: string): string {
  return createHash("sha256").update(sql).digest("hex");
}
