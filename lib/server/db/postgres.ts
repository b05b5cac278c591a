import { PrismaPg } from "@prisma/adapter-pg";
import pg from "pg";
import type { Log } from "../site/log";
import { StartError, systemCodeOf } from "../site/start-error";
import type { Driver } from "./database";
import { migrate, readMigrations } from "./migrations";
import { postgresSignals } from "./signals";

const CONNECT_TIMEOUT_MS = 5_000;

export async function openPostgres(connectionString: string, log: Log): Promise<Driver> {
  const pool = new pg.Pool({ connectionString, connectionTimeoutMillis: CONNECT_TIMEOUT_MS });
  // Without a listener, an idle connection that drops would end the process.
  pool.on("error", (error) => log.warn({ error }, "A database connection was lost."));
  // So would one that drops while it is in use. Its query fails, and says so.
  pool.on("connect", (client) => client.on("error", () => {}));
  try {
    await migrateThrough(pool);
  } catch (error) {
    await pool.end();
    throw error;
  }
  const signals = postgresSignals(pool, log);
  return {
    adapter: new PrismaPg(pool),
    signals,
    checkRoom: async () => {},
    maintain: async () => {},
    async close() {
      await signals.close();
      await pool.end();
    },
  };
}

async function migrateThrough(pool: pg.Pool): Promise<void> {
  const client = await connect(pool);
  try {
    await migrate(
      { runScript: (sql) => client.query(sql), query: (sql, values) => client.query(sql, values) },
      await readMigrations(),
    );
  } finally {
    client.release();
  }
}

async function connect(pool: pg.Pool): Promise<pg.PoolClient> {
  try {
    return await pool.connect();
  } catch (error) {
    const reason = (error instanceof Error && error.message) || systemCodeOf(error);
    throw new StartError(`Cannot connect to the PostgreSQL in DATABASE_URL (${reason}).`);
  }
}
