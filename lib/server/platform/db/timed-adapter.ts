import type { SqlDriverAdapterFactory, SqlQueryable } from "@prisma/driver-adapter-utils";

/** Starts a timer, and gives the function that stops it. */
export type StartTimer = () => () => unknown;

/** Times each statement that Prisma sends, whichever the database. */
export function timedAdapter(
  factory: SqlDriverAdapterFactory,
  startTimer: StartTimer,
): SqlDriverAdapterFactory {
  function timed<Queryable extends SqlQueryable>(queryable: Queryable): Queryable {
    const queryRaw = queryable.queryRaw.bind(queryable);
    const executeRaw = queryable.executeRaw.bind(queryable);
    queryable.queryRaw = (query) => queryRaw(query).finally(startTimer());
    queryable.executeRaw = (query) => executeRaw(query).finally(startTimer());
    return queryable;
  }

  return {
    provider: factory.provider,
    adapterName: factory.adapterName,
    async connect() {
      const adapter = timed(await factory.connect());
      const startTransaction = adapter.startTransaction.bind(adapter);
      adapter.startTransaction = (level) => startTransaction(level).then(timed);
      return adapter;
    },
  };
}
