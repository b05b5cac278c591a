import { Socket } from "node:net";
import { PrismaPg } from "@prisma/adapter-pg";
import pg from "pg";
import type { Log } from "../site/log";
import { StartError, systemCodeOf } from "../site/start-error";
import type { Driver } from "./database";
import { migrate, readMigrations } from "./migrations";
import { postgresSignals } from "./signals";

const CONNECT_TIMEOUT_MS = 5_000;
const IDLE_MS = 8_000;
/** Longer than a connection may idle, so it ends only those that wait for an answer. */
const LONGEST_SILENCE_MS = 12_000;
/** Appends go in batches, so a row held by a process that froze would stop other games too. */
const LOCK_LIMITS = "SET lock_timeout = '2s'; SET idle_in_transaction_session_timeout = '10s'";

export async function openPostgres(connectionString: string, log: Log): Promise<Driver> {
  const config: pg.ClientConfig = {
    connectionString,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    keepAlive: true,
    keepAliveInitialDelayMillis: IDLE_MS,
  };
  await migrateWith(config);
  const pool = new pg.Pool({
    ...config,
    idleTimeoutMillis: IDLE_MS,
    stream: impatientSocket,
    onConnect: (client) => client.query(LOCK_LIMITS),
  });
  // Without a listener, an idle connection that drops would end the process.
  pool.on("error", (error) => log.warn({ error }, "A database connection was lost."));
  // So would one that drops while it is in use. Its query fails, and says so.
  pool.on("connect", (client) => client.on("error", () => {}));
  const signals = postgresSignals(pool, config, log);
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

/**
 * pg's own query timeout keeps the connection, which could then go back to the pool inside a
 * transaction, where later moves would be acknowledged and never committed.
 */
function impatientSocket(): Socket {
  const socket = new Socket();
  const giveUp = (): unknown => socket.destroy(new Error("PostgreSQL is not answering."));
  return socket.once("connect", () => socket.setTimeout(LONGEST_SILENCE_MS, giveUp));
}

/** On a connection of its own, since a migration may take any time. */
async function migrateWith(config: pg.ClientConfig): Promise<void> {
  const client = await connect(config);
  try {
    await migrate(
      { runScript: (sql) => client.query(sql), query: (sql, values) => client.query(sql, values) },
      await readMigrations(),
    );
  } finally {
    await client.end();
  }
}

async function connect(config: pg.ClientConfig): Promise<pg.Client> {
  try {
    const client = new pg.Client(config).on("error", () => {});
    await client.connect();
    return client;
  } catch (error) {
    const reason = (error instanceof Error && error.message) || systemCodeOf(error);
    throw new StartError(`Cannot connect to the PostgreSQL in DATABASE_URL (${reason}).`);
  }
}
