import { newRowId } from "../ids";
import { type BackupSource, linesOfSite, REVIEWS_PER_LINE, requireMigration } from "./backup";
import { backedUpTables } from "./backup-file";
import { columnOf, type SqlSession } from "./session";

// The embedded database has one connection, so a transaction that lasted for a backup would stop
// every game. Instead the tables are read in short statements, by the rows' places on disk. Each row
// names the transaction that wrote it, so later rows are left out, and a trigger keeps a copy of
// each earlier row that changes meanwhile. Together those are the database as it was at the start.

const SCHEMA_PREFIX = "backup_moment_";
const BLOCKS_PER_PAGE = 16;
const MOST_ROWS_IN_A_BLOCK = 291;

export function readInPages(session: SqlSession): BackupSource {
  return async (consume) => {
    const migration = await requireMigration(session);
    const schema = SCHEMA_PREFIX + newRowId().toLowerCase();
    await markMoment(session, schema);
    try {
      await consume(
        linesOfSite(migration, (table, condition) =>
          rowsAtMoment(session, schema, table, condition),
        ),
      );
    } finally {
      await dropMoment(session, schema);
    }
  };
}

/** A kill during a backup leaves its triggers behind. */
export async function dropUnfinishedMoments(session: SqlSession): Promise<void> {
  const schemas = await columnOf(
    session,
    "SELECT nspname FROM pg_namespace WHERE starts_with(nspname, $1)",
    SCHEMA_PREFIX,
  );
  for (const schema of schemas) await dropMoment(session, schema);
}

/** One script is one transaction. It may write even while a full disk has stopped the games. */
async function markMoment(session: SqlSession, schema: string): Promise<void> {
  const triggers = (await backedUpTables(await requireMigration(session))).map(
    (table) => `
      CREATE TRIGGER ${schema} AFTER UPDATE OR DELETE ON "${table}"
      FOR EACH ROW WHEN (${schema}.is_earlier(OLD.xmin)) EXECUTE FUNCTION ${schema}.keep();`,
  );
  await session.runScript(`
    SET TRANSACTION READ WRITE;
    CREATE SCHEMA ${schema};
    CREATE UNLOGGED TABLE ${schema}.kept (home text, place tid, contents json, PRIMARY KEY (home, place));
    DO $$ BEGIN
      EXECUTE format(
        'CREATE FUNCTION ${schema}.is_earlier(writer xid) RETURNS boolean LANGUAGE sql STABLE
         RETURN age(writer) NOT BETWEEN 0 AND age(%L::xid)', pg_current_xact_id()::xid);
    END $$;
    CREATE FUNCTION ${schema}.keep() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
      INSERT INTO ${schema}.kept VALUES (TG_TABLE_NAME, OLD.ctid, row_to_json(OLD));
      RETURN NULL;
    END $$;
    ${triggers.join("")}`);
}

async function dropMoment(session: SqlSession, schema: string): Promise<void> {
  await session.runScript(`SET TRANSACTION READ WRITE; DROP SCHEMA ${schema} CASCADE`);
}

async function* rowsAtMoment(
  session: SqlSession,
  schema: string,
  table: string,
  condition: string,
): AsyncGenerator<string> {
  // Vacuuming can shorten a table whose last rows have been kept.
  const [blocks] = await columnOf(
    session,
    `SELECT greatest(
       pg_relation_size('"${table}"') / current_setting('block_size')::int,
       (SELECT (place::text::point)[0] + 1 FROM ${schema}.kept WHERE home = '${table}' ORDER BY place DESC LIMIT 1))`,
  );
  for (const [from, to] of pagesOf(table, Number(blocks))) {
    const [rows] = await columnOf(
      session,
      `SELECT coalesce(string_agg(row_to_json(each)::text, ','), '') FROM (
         SELECT * FROM "${table}" WHERE ctid >= '${from}' AND ctid < '${to}' AND ${schema}.is_earlier(xmin)
         UNION ALL
         SELECT earlier.* FROM ${schema}.kept, json_populate_record(NULL::"${table}", contents) AS earlier
         WHERE home = '${table}' AND kept.place >= '${from}' AND kept.place < '${to}'
       ) AS each WHERE ${condition}`,
    );
    if (rows) yield rows;
  }
}

/** Ranges of places. A review is stored outside its row, so one block of them can be very large. */
function* pagesOf(table: string, blocks: number): Generator<[from: string, to: string]> {
  const isLarge = table.endsWith("Review");
  for (let block = 0; block < blocks; block += isLarge ? 1 : BLOCKS_PER_PAGE) {
    if (!isLarge) yield [`(${block},0)`, `(${block + BLOCKS_PER_PAGE},0)`];
    for (let row = 0; isLarge && row <= MOST_ROWS_IN_A_BLOCK; row += REVIEWS_PER_LINE) {
      yield [`(${block},${row})`, `(${block},${row + REVIEWS_PER_LINE})`];
    }
  }
}
