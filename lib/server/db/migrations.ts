import { createHash, randomUUID } from "node:crypto";
import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { PACKAGE_ROOT } from "../site/package-root";
import { StartError } from "../site/start-error";

export const MIGRATIONS_DIR = join(PACKAGE_ROOT, "prisma", "migrations");

/** Prisma's own lock and table, so that its command line agrees with us on what was applied. */
const ADVISORY_LOCK = 72_707_369;
const CREATE_HISTORY = `
  CREATE TABLE IF NOT EXISTS _prisma_migrations (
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

/** One connection, as both kinds of database can offer it. */
export interface SqlSession {
  runScript(sql: string): Promise<unknown>;
  query(sql: string, values: string[]): Promise<{ rows: Record<string, unknown>[] }>;
}

export async function readMigrations(): Promise<Migration[]> {
  const entries = await readdir(MIGRATIONS_DIR, { withFileTypes: true });
  const names = entries.filter((entry) => entry.isDirectory()).map((entry) => entry.name);
  return Promise.all(
    names.sort().map(async (name) => {
      const text = await readFile(join(MIGRATIONS_DIR, name, "migration.sql"), "utf8");
      // A Windows checkout must give the same checksum.
      const sql = text.replaceAll("\r\n", "\n");
      return { name, sql, checksum: createHash("sha256").update(sql).digest("hex") };
    }),
  );
}

export async function migrate(session: SqlSession, migrations: Migration[]): Promise<void> {
  await session.runScript(`SELECT pg_advisory_lock(${ADVISORY_LOCK})`);
  try {
    await session.runScript(CREATE_HISTORY);
    for (const migration of await pendingOf(session, migrations)) {
      await applyMigration(session, migration);
    }
  } finally {
    await session.runScript(`SELECT pg_advisory_unlock(${ADVISORY_LOCK})`);
  }
}

async function pendingOf(session: SqlSession, migrations: Migration[]): Promise<Migration[]> {
  const { rows } = await session.query(
    "SELECT migration_name AS name, checksum FROM _prisma_migrations WHERE finished_at IS NOT NULL",
    [],
  );
  for (const { name, checksum } of rows) {
    const known = migrations.find((migration) => migration.name === name);
    if (!known) {
      throw new StartError("The database is from a newer version of Battleship, so upgrade first.");
    }
    if (known.checksum !== checksum) {
      throw new StartError(`Migration ${known.name} was edited after it ran, so restore the file.`);
    }
  }
  return migrations.filter((migration) => rows.every((row) => row.name !== migration.name));
}

async function applyMigration(session: SqlSession, migration: Migration): Promise<void> {
  await session.runScript("BEGIN");
  try {
    await session.runScript(migration.sql);
    await session.query(
      `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
       VALUES ($1, $2, $3, now(), 1)`,
      [randomUUID(), migration.checksum, migration.name],
    );
    await session.runScript("COMMIT");
  } catch (error) {
    await session.runScript("ROLLBACK");
    throw error;
  }
}
