import { parentPort, workerData } from "node:worker_threads";
import type { PGlite } from "@electric-sql/pglite";
import type { SqlQuery } from "@prisma/driver-adapter-utils";
import { PrismaPGlite } from "pglite-prisma-adapter";
import { openDurablePGlite } from "./durable-pglite";
import { PreparedStatements } from "./prepared-statements";
import { Turnstile, URGENT_MARK } from "./turnstile";

const pglite = await openDurablePGlite(workerData, (reason) => {
  parentPort?.postMessage({ lastWords: reason });
  process.exit(1);
});
// The adapter only converts values and errors, for which it calls nothing but `query`.
const statements: unknown = new PreparedStatements(pglite);
const adapter = await new PrismaPGlite(statements as PGlite).connect();
const turnstile = new Turnstile();
let lastTransactionId = 0;
let openTransactionId: number | null = null;

function requireOpen(id: number): void {
  if (id !== openTransactionId) throw new Error("The transaction has ended.");
}

function within<T>(id: number | null, { sql }: SqlQuery, run: () => Promise<T>): Promise<T> {
  if (id === null) return turnstile.pass(sql.startsWith(URGENT_MARK), run);
  requireOpen(id);
  return run();
}

const operations = {
  runScript: (sql: string) => turnstile.pass(false, async () => void (await pglite.exec(sql))),
  query: (sql: string, values: string[]) =>
    turnstile.pass(false, () => pglite.query<Record<string, unknown>>(sql, values)),
  queryRaw: (id: number | null, query: SqlQuery) =>
    within(id, query, () => adapter.queryRaw(query)),
  executeRaw: (id: number | null, query: SqlQuery) =>
    within(id, query, () => adapter.executeRaw(query)),
  async begin() {
    await turnstile.enter(false);
    await pglite.exec("BEGIN").catch((error: unknown) => {
      turnstile.leave();
      throw error;
    });
    openTransactionId = ++lastTransactionId;
    return openTransactionId;
  },
  async end(id: number, how: "commit" | "rollback") {
    requireOpen(id);
    openTransactionId = null;
    await pglite.exec(how).finally(() => turnstile.leave());
  },
  close: () => turnstile.pass(false, () => pglite.close()),
};

export type Operations = typeof operations;

export interface Request {
  readonly number: number;
  readonly name: keyof Operations;
  readonly values: unknown[];
}

export interface Reply {
  readonly number: number;
  readonly result?: unknown;
  /** As plain data, since an Error loses its name between threads and Prisma goes by that. */
  readonly error?: Pick<Error, "name" | "message" | "cause">;
}

parentPort?.on("message", async ({ number, name, values }: Request) => {
  const reply = (outcome: Omit<Reply, "number">): void =>
    parentPort?.postMessage({ number, ...outcome });
  try {
    reply({ result: await Reflect.apply(operations[name], undefined, values) });
  } catch (thrown) {
    const { name, message, cause }: Error = Object(thrown);
    reply({ error: { name, message, cause } });
  }
});
parentPort?.postMessage("ready");
