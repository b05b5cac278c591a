import { createWriteStream, statSync } from "node:fs";
import { rename, rm } from "node:fs/promises";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import { newRowId } from "../ids";
import { reasonOf, StartError } from "../start-error";
import { BACKED_UP_TABLES, BACKUP_FORMAT, migrationOfBackup } from "./backup-file";
import { lastMigrationOf } from "./migrations";
import { columnOf, hasTable, inTransaction, type SqlSession } from "./session";

const ROWS_PER_LINE = 500;
/** The review of a large board is nearly a megabyte. */
const REVIEWS_PER_LINE = 4;

/** Writes the database as it is, at whichever migration it has reached. */
export async function writeBackup(session: SqlSession, path: string): Promise<void> {
  const migration = await lastMigrationOf(session);
  // A mistyped name would otherwise give a backup of nothing.
  if (!migration) throw new StartError("No site has run on this database, so nothing was written.");
  const unfinished = `${path}.${newRowId()}.part`;
  try {
    if (await holdsSomethingElse(path))
      throw new Error("it exists, and is not a Battleship backup");
    await inTransaction(session, () =>
      pipeline(
        linesOfSite(session, migration),
        createGzip(),
        createWriteStream(unfinished, { mode: 0o600, flush: true }),
      ),
    );
    await rename(unfinished, path);
  } catch (error) {
    await rm(unfinished, { force: true });
    throw new StartError(`Cannot write ${path} (${reasonOf(error)}).`);
  }
}

async function holdsSomethingElse(path: string): Promise<boolean> {
  const size = statSync(path, { throwIfNoEntry: false })?.size ?? 0;
  return size > 0 && (await migrationOfBackup(path)) === null;
}

async function* linesOfSite(session: SqlSession, migration: string): AsyncGenerator<string> {
  // One moment of the database, even while a site on PostgreSQL goes on playing.
  await session.runScript("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ");
  yield `${JSON.stringify({ format: BACKUP_FORMAT, formatVersion: 1, migration })}\n`;
  for (const table of BACKED_UP_TABLES) {
    if (await hasTable(session, table)) yield* linesOfTable(session, table);
  }
  yield '{"end":true}\n';
}

async function* linesOfTable(session: SqlSession, table: string): AsyncGenerator<string> {
  // A bot's row refers to its owner's.
  const order = table === "User" ? 'ORDER BY "ownerId" NULLS FIRST' : "";
  const count = table.endsWith("Review") ? REVIEWS_PER_LINE : ROWS_PER_LINE;
  await session.runScript(
    `DECLARE "of${table}" NO SCROLL CURSOR FOR SELECT row_to_json(each)::text FROM "${table}" AS each ${order}`,
  );
  for (;;) {
    const rows = await columnOf(session, `FETCH ${count} FROM "of${table}"`);
    if (rows.length === 0) return;
    yield `{"table":"${table}","rows":[${rows.join()}]}\n`;
  }
}
