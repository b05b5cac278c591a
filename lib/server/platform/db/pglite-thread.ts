import { once } from "node:events";
import { setFlagsFromString } from "node:v8";
import { Worker } from "node:worker_threads";
import type { SqlDriverAdapterFactory, SqlQueryable } from "@prisma/driver-adapter-utils";
import { workerUrl } from "../worker-url";
import type { Operations, Reply, Request } from "./pglite-worker";
import type { SqlSession } from "./session";

const ADAPTER_INFO = { provider: "postgres", adapterName: "pglite-prisma-adapter" } as const;

/** PGlite blocks while it works and syncs, so it has a thread, and sockets are served meanwhile. */
export class PGliteThread {
  readonly #awaited = new Map<number, (reply: Reply) => void>();
  #lastNumber = 0;

  private constructor(private readonly worker: Worker) {
    worker.on("message", (reply: Reply) => {
      this.#awaited.get(reply.number)?.(reply);
      this.#awaited.delete(reply.number);
    });
  }

  /** `onPanic` is called if the database stops by itself. It cannot be used after that. */
  static async open(
    folder: string,
    onPanic: (reason: string | null) => void,
  ): Promise<PGliteThread> {
    // Optimising the WebAssembly takes a second and 80 MB, which only a busy site earns back.
    setFlagsFromString("--wasm-tiering-budget=200000000");
    const worker = new Worker(workerUrl("pglite-worker", import.meta.url), { workerData: folder });
    worker.on("message", ({ lastWords }: { lastWords?: string | null }) => {
      if (lastWords !== undefined) onPanic(lastWords);
    });
    await once(worker, "message");
    return new PGliteThread(worker.on("exit", () => onPanic(null)));
  }

  get calls(): number {
    return this.#lastNumber;
  }

  session(): SqlSession {
    return {
      runScript: (sql) => this.call("runScript", sql),
      query: (sql, values) => this.call("query", sql, values),
    };
  }

  call<Name extends keyof Operations>(
    name: Name,
    ...values: Parameters<Operations[Name]>
  ): ReturnType<Operations[Name]> {
    const request: Request = { number: ++this.#lastNumber, name, values };
    return new Promise<unknown>((resolve, reject) => {
      this.#awaited.set(request.number, ({ result, error }) =>
        error ? reject(Object.assign(new Error(), error)) : resolve(result),
      );
      this.worker.postMessage(request);
    }) as ReturnType<Operations[Name]>;
  }

  async close(): Promise<void> {
    await this.call("close");
    await this.worker.removeAllListeners("exit").terminate();
  }

  adapter(): SqlDriverAdapterFactory {
    return {
      ...ADAPTER_INFO,
      connect: async () => ({
        ...this.#queriesWithin(null),
        executeScript: (sql) => this.call("runScript", sql),
        getConnectionInfo: () => ({ supportsRelationJoins: true }),
        dispose: async () => {},
        startTransaction: async () => {
          const id = await this.call("begin");
          return {
            ...this.#queriesWithin(id),
            options: { usePhantomQuery: true },
            commit: () => this.call("end", id, "commit"),
            rollback: () => this.call("end", id, "rollback"),
          };
        },
      }),
    };
  }

  #queriesWithin(transactionId: number | null): SqlQueryable {
    return {
      ...ADAPTER_INFO,
      queryRaw: (query) => this.call("queryRaw", transactionId, query),
      executeRaw: (query) => this.call("executeRaw", transactionId, query),
    };
  }
}
