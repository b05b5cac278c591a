import { createReadStream, createWriteStream } from "node:fs";
import { rename, rm } from "node:fs/promises";
import { createInterface } from "node:readline";
import { pipeline } from "node:stream/promises";
import { createGunzip, createGzip } from "node:zlib";
import { StartError } from "../site/start-error";
import type { Prisma, Queries } from "./database";
import { readMigrations } from "./migrations";

// A backup is gzipped lines of JSON: a header, then rows of each table, then a line that ends it.

const FORMAT = "battleship-backup";
const ROWS_PER_LINE = 500;
const A_DAY = { timeout: 24 * 60 * 60 * 1000 };

/** Parents come before their children. Queue places and processes are leases, and are left out. */
export const BACKED_UP_TABLES = [
  "Site",
  "User",
  "Credential",
  "ExternalAccount",
  "Rating",
  "Game",
  "Seat",
  "Event",
  "ChatMessage",
  "Review",
  "Match",
  "Exchange",
] as const;

export async function writeBackup(prisma: Prisma, path: string): Promise<void> {
  const header = { format: FORMAT, formatVersion: 1, migration: await latestMigration() };
  const unfinished = `${path}.part`;
  async function* lines(queries: Queries): AsyncGenerator<string> {
    // One moment of the database, even while a site on PostgreSQL goes on playing.
    await queries.$executeRawUnsafe("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ");
    yield `${JSON.stringify(header)}\n`;
    for (const table of BACKED_UP_TABLES) yield* linesOf(queries, table);
    yield '{"end":true}\n';
  }
  try {
    const file = (): NodeJS.WritableStream =>
      createWriteStream(unfinished, { mode: 0o600, flush: true });
    await prisma.$transaction((queries) => pipeline(lines(queries), createGzip(), file()), A_DAY);
    await rename(unfinished, path);
  } catch (error) {
    await rm(unfinished, { force: true });
    throw new StartError(`Cannot write ${path} (${reasonOf(error)}).`);
  }
}

/** All or nothing, and only into a site that has no players yet. */
export async function restoreBackup(prisma: Prisma, path: string): Promise<void> {
  const migration = await latestMigration();
  async function restore(queries: Queries): Promise<void> {
    if (
      (await queries.user.count({ where: { kind: { not: "computer" } } })) +
        (await queries.match.count()) >
      0
    ) {
      throw new StartError(
        "This site already has players, so restore into a new folder or database.",
      );
    }
    await queries.$executeRawUnsafe('TRUNCATE "Site", "User" CASCADE');
    const text = createGunzip();
    const reading = pipeline(createReadStream(path), text);
    const loading = loadLines(queries, createInterface(text), migration);
    await Promise.all([reading, loading]);
  }
  try {
    await prisma.$transaction(restore, A_DAY);
  } catch (error) {
    throw error instanceof StartError
      ? error
      : new StartError(`Cannot restore ${path} (${reasonOf(error)}).`);
  }
}

async function* linesOf(queries: Queries, table: string): AsyncGenerator<string> {
  // A bot's row refers to its owner's.
  const order = table === "User" ? 'ORDER BY "ownerId" NULLS FIRST' : "";
  await queries.$executeRawUnsafe(
    `DECLARE "of${table}" NO SCROLL CURSOR FOR SELECT row_to_json(each)::text AS json FROM "${table}" AS each ${order}`,
  );
  for (;;) {
    const rows = await queries.$queryRawUnsafe<{ json: string }[]>(
      `FETCH ${ROWS_PER_LINE} FROM "of${table}"`,
    );
    if (rows.length === 0) return;
    yield `{"table":"${table}","rows":[${rows.map((row) => row.json).join()}]}\n`;
  }
}

async function loadLines(
  queries: Queries,
  lines: AsyncIterable<string>,
  migration: string,
): Promise<void> {
  let [started, ended] = [false, false];
  for await (const text of lines) {
    const line = JSON.parse(text);
    const table = BACKED_UP_TABLES.find((name) => name === line.table);
    if (!started) checkHeader(line, migration);
    else if (table) {
      const insert = `INSERT INTO "${table}" SELECT * FROM json_populate_recordset(NULL::"${table}", $1::text::json)`;
      await queries.$executeRawUnsafe(insert, JSON.stringify(line.rows));
    } else if (line.end !== true) throw new Error("it has a line that is not understood");
    [started, ended] = [true, line.end === true];
  }
  if (!ended) throw new Error("it is cut short");
}

function checkHeader(header: { format?: string; migration?: string }, migration: string): void {
  if (header.format !== FORMAT) throw new Error("it is not a Battleship backup");
  if (header.migration !== migration) {
    throw new Error(
      `it is from a version whose last migration is ${header.migration}; restore it with that version, then upgrade`,
    );
  }
}

async function latestMigration(): Promise<string> {
  return (await readMigrations()).at(-1)?.name ?? "";
}

function reasonOf(error: unknown): string {
  return error instanceof Error ? (error.message.trim().split("\n").at(-1) ?? "") : `${error}`;
}
