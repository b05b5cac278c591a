import { parentPort, workerData } from "node:worker_threads";
import type { SqlQuery, SqlQueryable, Transaction } from "@prisma/driver-adapter-utils";
import { PrismaPGlite } from "pglite-prisma-adapter";
import { openDurablePGlite } from "./durable-pglite";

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

const within = (id: number | null): SqlQueryable => (id === null ? adapter : transactionOf(id));

const operations = {
  runScript: async (sql: string) => void (await pglite.exec(sql)),
  query: (sql: string, values: string[]) => pglite.query<Record<string, unknown>>(sql, values),
  queryRaw: (id: number | null, query: SqlQuery) => within(id).queryRaw(query),
  executeRaw: (id: number | null, query: SqlQuery) => within(id).executeRaw(query),
  async begin() {
    const id = ++lastTransactionId;
    transactions.set(id, await adapter.startTransaction());
    return id;
  },
  async end(id: number, how: "commit" | "rollback") {
    await transactionOf(id)[how]();
    transactions.delete(id);
  },
  close: () => pglite.close(),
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
