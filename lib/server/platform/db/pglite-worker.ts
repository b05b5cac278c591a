import { parentPort, workerData } from "node:worker_threads";
import type { SqlQuery, SqlQueryable, Transaction } from "@prisma/driver-adapter-utils";
import { PrismaPGlite } from "pglite-prisma-adapter";
import { openDurablePGlite } from "./durable-pglite";
import { Turnstile, URGENT_MARK } from "./turnstile";

const pglite = await openDurablePGlite(workerData, (reason) => {
  parentPort?.postMessage({ lastWords: reason });
  process.exit(1);
});
const adapter = await new PrismaPGlite(pglite).connect();
const transactions = new Map<number, Transaction>();
let lastTransactionId = 0;

function transactionOf(id: number): Transaction {
  const transaction = transactions.get(id);
  if (!transaction) throw new Error("The transaction has ended.");
  return transaction;
}

const turnstile = new Turnstile();

function within<T>(
  id: number | null,
  { sql }: SqlQuery,
  run: (queryable: SqlQueryable) => Promise<T>,
): Promise<T> {
  if (id !== null) return run(transactionOf(id));
  return turnstile.pass(sql.startsWith(URGENT_MARK), () => run(adapter));
}

const operations = {
  runScript: (sql: string) => turnstile.pass(false, async () => void (await pglite.exec(sql))),
  query: (sql: string, values: string[]) =>
    turnstile.pass(false, () => pglite.query<Record<string, unknown>>(sql, values)),
  queryRaw: (id: number | null, query: SqlQuery) =>
    within(id, query, (each) => each.queryRaw(query)),
  executeRaw: (id: number | null, query: SqlQuery) =>
    within(id, query, (each) => each.executeRaw(query)),
  async begin() {
    await turnstile.enter(false);
    const transaction = await adapter.startTransaction().catch((error: unknown) => {
      turnstile.leave();
      throw error;
    });
    transactions.set(++lastTransactionId, transaction);
    return lastTransactionId;
  },
  async end(id: number, how: "commit" | "rollback") {
    const transaction = transactionOf(id);
    transactions.delete(id);
    await transaction[how]().finally(() => turnstile.leave());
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
