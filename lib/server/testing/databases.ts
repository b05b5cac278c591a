import { randomUUID } from "node:crypto";
import { cpSync, existsSync, mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";
import pg from "pg";
import { inject } from "vitest";
import { openDatabase } from "@/lib/server/platform/db/database";

/** With TEST_DATABASE_URL, the integration tests run on that PostgreSQL server. */
export const POSTGRES_URL = process.env.TEST_DATABASE_URL;

export function scratchFolder() {
  return mkdtempSync(join(inject("scratch"), "data-"));
}

/** An empty database of its own: the settings that name it, and the way to remove it. */
export async function freshDatabase() {
  if (!POSTGRES_URL) {
    const folder = scratchFolder();
    const template = join(inject("scratch"), "template");
    if (existsSync(template)) cpSync(template, join(folder, "database"), { recursive: true });
    return {
      environment: { DATA_DIR: folder },
      remove: async () => rmSync(folder, { recursive: true }),
    };
  }
  const name = `test_${randomUUID().replaceAll("-", "")}`;
  await administer(`CREATE DATABASE ${name}`);
  const url = new URL(POSTGRES_URL);
  url.pathname = name;
  return {
    environment: { DATABASE_URL: url.href },
    remove: () => administer(`DROP DATABASE ${name} WITH (FORCE)`),
  };
}

let lent;
let borrowersLog = console;

/** This worker's embedded database, emptied. Opening and warming another would take two seconds. */
export async function borrowDatabase() {
  lent ??= freshDatabase().then(async ({ environment }) => ({
    environment,
    database: await openDatabase(
      { dataDir: environment.DATA_DIR },
      { ...console, error: (...words) => borrowersLog.error(...words) },
    ),
  }));
  const { environment, database } = await lent;
  async function remove() {
    const [{ tables }] = await database.prisma.$queryRaw`
      SELECT string_agg(quote_ident(tablename), ', ') AS tables FROM pg_tables
      WHERE schemaname = 'public' AND tablename <> '_prisma_migrations'`;
    await database.prisma.$executeRawUnsafe(`TRUNCATE ${tables}`);
  }
  async function open(_, log) {
    borrowersLog = log;
    return { ...database, close() {} };
  }
  return { environment, remove, open };
}

async function administer(sql) {
  const client = new pg.Client(POSTGRES_URL);
  await client.connect();
  await client.query(sql);
  await client.end();
}
