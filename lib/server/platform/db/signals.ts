import pg from "pg";
import type { Log } from "../log";

const CHANNEL = "battleship";
const RECONNECT_MS = 1_000;

/** Short messages between the processes on one database. They can be lost. */
export interface NotifyChannel {
  sendToAll(text: string): Promise<unknown>;
  /** Each of the other processes gets the heading and those ids for whose keys it has a `Presence`, if there are any. */
  sendToConcerned(
    senderId: string,
    heading: string,
    ids: readonly string[],
    keys: readonly string[],
  ): Promise<unknown>;
  listen(processId: string, hear: (text: string) => void): void;
  close(): Promise<void>;
}

export function openNotifyChannel(pool: pg.Pool, config: pg.ClientConfig, log: Log): NotifyChannel {
  let listener: pg.Client | undefined;
  let retry: NodeJS.Timeout | undefined;
  let closed = false;

  function listen(processId: string, hear: (text: string) => void): void {
    const client = new pg.Client(config);
    listener = client;
    function reconnect(error: unknown): void {
      if (closed || listener !== client) return;
      log.warn({ error }, "Not hearing from other processes. Reconnecting.");
      listener = undefined;
      client.end().catch(() => {});
      retry = setTimeout(listen, RECONNECT_MS, processId, hear);
    }
    client.on("notification", ({ payload }) => hear(payload ?? "")).on("error", reconnect);
    client
      .connect()
      .then(() => client.query(`LISTEN ${CHANNEL}; LISTEN "${CHANNEL}_${processId}"`))
      .catch(reconnect);
  }

  return {
    sendToAll: (text) => pool.query("SELECT pg_notify($1, $2)", [CHANNEL, text]),
    sendToConcerned: (senderId, heading, ids, keys) =>
      pool.query(
        `SELECT pg_notify('${CHANNEL}_' || "processId", $2 || ' ' || string_agg(id, ' '))
        FROM unnest($3::text[], $4::text[]) AS news (id, key) JOIN "Presence" USING (key)
        WHERE key = ANY ($4::text[]) AND "processId" <> $1 GROUP BY "processId"`,
        [senderId, heading, ids, keys],
      ),
    listen,
    async close() {
      closed = true;
      clearTimeout(retry);
      await listener?.end();
    },
  };
}
