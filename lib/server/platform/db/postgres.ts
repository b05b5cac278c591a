import { Socket } from "node:net";
import { PrismaPg } from "@prisma/adapter-pg";
import pg from "pg";
import type { Log } from "../log";
import { reasonOf, StartError, systemCodeOf } from "../start-error";
import { readInTransaction } from "./backup";
import type { Driver } from "./driver";
import { migrate, readMigrations } from "./migrations";
import { quoted, readPostgresAddress } from "./postgres-address";
import { columnOf, type SqlSession } from "./session";
import { openNotifyChannel } from "./signals";

const CONNECT_TIMEOUT_MS = 5_000;
const IDLE_MS = 8_000;
/** Longer than a connection may idle, so it ends only those that wait for an answer. */
const LONGEST_SILENCE_MS = 12_000;
/** Appends go in batches, so a row held by a process that froze would stop other games too. */
const LOCK_LIMITS = "SET lock_timeout = '2s'; SET idle_in_transaction_session_timeout = '10s'";

const NOT_PERMITTED = "42501";
/** How PostgreSQL and PgBouncer turn a connection away for having encryption, or for lacking it. */
const TURNED_AWAY = ["28000", "08P01"];
const NO_SSL = /does not support SSL/;
/** The one release that knew only this migration took no notice of `?schema=`. */
const MIGRATIONS_WHEN_SCHEMA_WAS_IGNORED = "20261225000000_initial";

export async function openPostgres(url: string, log: Log): Promise<Driver> {
  const { schema, config } = await withPostgresSession(url, async (session, config) => {
    await migrate(session, await readMigrations());
    const [schema] = await columnOf(session, "SELECT current_schema()");
    return { schema, config };
  });
  const { searchPath } = readPostgresAddress(url);
  const pool = new pg.Pool({
    ...config,
    idleTimeoutMillis: IDLE_MS,
    stream: impatientSocket,
    async onConnect(client) {
      await client.query(LOCK_LIMITS);
      await setSearchPath(client, searchPath);
    },
  });
  // Without a listener, an idle connection that drops would end the process.
  pool.on("error", (error) => log.warn({ error }, "A database connection was lost."));
  // So would one that drops while it is in use. Its query fails, and says so.
  pool.on("connect", (client) => client.on("error", () => {}));
  const channel = openNotifyChannel(pool, config, log);
  return {
    adapter: new PrismaPg(pool, { schema }),
    channel,
    checkRoom: async () => {},
    maintain: async () => {},
    readLive: (consume) =>
      withPostgresSession(url, (session) => readInTransaction(session)(consume)),
    async close() {
      await channel.close();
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

/** On a connection of its own, since a migration or a backup may take any time. */
export async function withPostgresSession<T>(
  url: string,
  task: (session: SqlSession, config: pg.ClientConfig) => Promise<T>,
): Promise<T> {
  const { connectionStrings, schema, searchPath } = readPostgresAddress(url);
  const { client, config } = await connect(connectionStrings);
  const session: SqlSession = {
    runScript: (sql) => client.query(sql),
    query: (sql, values) => client.query(sql, values),
  };
  try {
    await setSearchPath(client, searchPath);
    await ensureSchema(session, schema);
    return await task(session, config);
  } catch (error) {
    if (systemCodeOf(error) !== NOT_PERMITTED) throw error;
    throw new StartError(
      `The role in DATABASE_URL may not make or use the site's tables (${reasonOf(error)}). Make it the owner of the database, or grant it CREATE on the schema.`,
    );
  } finally {
    await client.end();
  }
}

/** By a statement, since PgBouncer refuses a connection that asks for it in its start-up options. */
async function setSearchPath(client: pg.ClientBase, searchPath: string | null): Promise<void> {
  if (searchPath) await client.query("SELECT set_config('search_path', $1, false)", [searchPath]);
}

async function ensureSchema(session: SqlSession, wanted: string | null): Promise<void> {
  const homes = await columnOf(
    session,
    `SELECT schemaname FROM pg_tables WHERE tablename = 'Seat'
       AND has_schema_privilege(schemaname, 'USAGE') AND pg_has_role(tableowner, 'USAGE')`,
  );
  const [current] = await columnOf(session, "SELECT coalesce(current_schema(), '')");
  if (wanted && !homes.includes(wanted) && homes.includes("public")) {
    const applied = await columnOf(session, "SELECT migration_name FROM public._prisma_migrations");
    if (applied.join() === MIGRATIONS_WHEN_SCHEMA_WAS_IGNORED) {
      throw new StartError(
        `This site's games are in the schema "public", not "${wanted}". Write schema=public in DATABASE_URL.`,
      );
    }
  }
  if (current) return;
  if (!wanted) {
    throw new StartError(
      "The search path names no schema that exists. Add ?schema=NAME to DATABASE_URL.",
    );
  }
  await session.runScript(`CREATE SCHEMA IF NOT EXISTS ${quoted(wanted)}`);
}

/** Tries each way in turn, and gives the one that the server took. */
async function connect(
  connectionStrings: readonly string[],
): Promise<{ client: pg.Client; config: pg.ClientConfig }> {
  const reasons = new Set<string>();
  for (const connectionString of connectionStrings) {
    const config = {
      connectionString,
      connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
      keepAlive: true,
      keepAliveInitialDelayMillis: IDLE_MS,
    };
    try {
      const client = new pg.Client(config).on("error", () => {});
      await client.connect();
      return { client, config };
    } catch (error) {
      reasons.add(reasonOf(error));
      // A passing fault must not leave the site unencrypted until its next start.
      if (!TURNED_AWAY.includes(systemCodeOf(error) ?? "") && !NO_SSL.test(reasonOf(error))) break;
    }
  }
  const reason = [...reasons].join("; ");
  const needsSsl = connectionStrings.length === 1 && NO_SSL.test(reason);
  const advice = needsSsl ? " Write sslmode=disable to do without." : "";
  throw new StartError(`Cannot connect to the PostgreSQL in DATABASE_URL (${reason}).${advice}`);
}
