import type { SqlDriverAdapterFactory, SqlQuery, SqlQueryable } from "@prisma/driver-adapter-utils";
import type { Log } from "../log";

/** Starts a timer, and gives the function that stops it. */
export type StartTimer = () => () => unknown;

/** On the embedded database every game waits for a transaction. Longer work must come in steps. */
export const MOST_STATEMENTS_IN_A_TRANSACTION = 40;

/** Times each statement that Prisma sends. A transaction with too many is logged as an error, which fails any test. */
export function watchedAdapter(
  factory: SqlDriverAdapterFactory,
  log: Log,
  startTimer: StartTimer,
): SqlDriverAdapterFactory {
  function watched<Queryable extends SqlQueryable>(
    queryable: Queryable,
    mostStatements: number,
  ): Queryable {
    let statements = 0;
    const watching =
      <Result>(run: (query: SqlQuery) => Promise<Result>) =>
      (query: SqlQuery): Promise<Result> => {
        if (statements++ === mostStatements)
          log.error(
            { statement: query.sql.slice(0, 200) },
            `A transaction ran more than ${mostStatements} statements.`,
          );
        return run(query).finally(startTimer());
      };
    queryable.queryRaw = watching(queryable.queryRaw.bind(queryable));
    queryable.executeRaw = watching(queryable.executeRaw.bind(queryable));
    return queryable;
  }

  return {
    provider: factory.provider,
    adapterName: factory.adapterName,
    async connect() {
      const adapter = watched(await factory.connect(), Number.POSITIVE_INFINITY);
      const startTransaction = adapter.startTransaction.bind(adapter);
      adapter.startTransaction = (level) =>
        startTransaction(level).then((transaction) =>
          watched(transaction, MOST_STATEMENTS_IN_A_TRANSACTION),
        );
      return adapter;
    },
  };
}
