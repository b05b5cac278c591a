import { StartError } from "../start-error";
import { BACKUP_FORMAT, backedUpTables } from "./backup-file";
import { lastMigrationOf } from "./migrations";
import { columnOf, inTransaction, type SqlSession } from "./session";

const ROWS_PER_LINE = 500;
/** The review of a large board is nearly a megabyte. */
export const REVIEWS_PER_LINE = 4;

/** Hands a backup's text to `consume`, and tidies up once that has ended, however it does. */
export type BackupSource = (
  consume: (text: AsyncIterable<string | Uint8Array>) => Promise<void>,
) => Promise<void>;

/** Gives the rows that meet a condition, a few at a time, as JSON with commas between. */
export type RowReader = (table: string, condition: string) => AsyncIterable<string>;

/** Reads the database as it is, at whichever migration it has reached. It keeps the session busy. */
export function readInTransaction(session: SqlSession): BackupSource {
  async function* readRows(table: string, condition: string): AsyncGenerator<string> {
    const count = table.endsWith("Review") ? REVIEWS_PER_LINE : ROWS_PER_LINE;
    await session.runScript(
      `DECLARE backup NO SCROLL CURSOR FOR SELECT row_to_json(each)::text FROM "${table}" AS each WHERE ${condition}`,
    );
    for (;;) {
      const rows = await columnOf(session, `FETCH ${count} FROM backup`);
      if (rows.length === 0) break;
      yield rows.join();
    }
    await session.runScript("CLOSE backup");
  }

  return (consume) =>
    inTransaction(session, async () => {
      // One moment of the database, that of the next query, even while a site on PostgreSQL goes on playing.
      await session.runScript("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ");
      await consume(linesOfSite(await requireMigration(session), readRows));
    });
}

export async function requireMigration(session: SqlSession): Promise<string> {
  const migration = await lastMigrationOf(session);
  // A mistyped name would otherwise give a backup of nothing.
  if (!migration) throw new StartError("No site has run on this database, so nothing was written.");
  return migration;
}

export async function* linesOfSite(migration: string, readRows: RowReader): AsyncGenerator<string> {
  yield `${JSON.stringify({ format: BACKUP_FORMAT, formatVersion: 1, migration })}\n`;
  for (const table of await backedUpTables(migration)) {
    // A bot's row refers to its owner's.
    const conditions = table === "User" ? ['"ownerId" IS NULL', '"ownerId" IS NOT NULL'] : ["true"];
    for (const condition of conditions) {
      for await (const rows of readRows(table, condition))
        yield `{"table":"${table}","rows":[${rows}]}\n`;
    }
  }
  yield '{"end":true}\n';
}
