import pg from "pg";
import type { Log } from "../log";

const CHANNEL = "battleship";
const RECONNECT_MS = 1_000;

/** Short messages between the processes on one database. They can be lost. */
export interface NotifyChannel {
  send(text: string): Promise<unknown>;
  listen(hear: (text: string) => void): void;
  close(): Promise<void>;
}

export function openNotifyChannel(pool: pg.Pool, config: pg.ClientConfig, log: Log): NotifyChannel {
  let listener: pg.Client | undefined;
  let retry: NodeJS.Timeout | undefined;
  let closed = false;

  function listen(hear: (text: string) => void): void {
    const client = new pg.Client(config);
    listener = client;
    function reconnect(error: unknown): void {
      if (closed || listener !== client) return;
      log.warn({ error }, "Not hearing from other processes. Reconnecting.");
      listener = undefined;
      client.end().catch(() => {});
      retry = setTimeout(listen, RECONNECT_MS, hear);
    }
    client.on("notification", ({ payload }) => hear(payload ?? "")).on("error", reconnect);
    client
      .connect()
      .then(() => client.query(`LISTEN ${CHANNEL}`))
      .catch(reconnect);
  }

  return {
    send: (text) => pool.query("SELECT pg_notify($1, $2)", [CHANNEL, text]),
    listen,
    async close() {
      closed = true;
      clearTimeout(retry);
      await listener?.end();
    },
  };
}
