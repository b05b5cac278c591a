import type {
  SqlDriverAdapterFactory,
  SqlQuery,
  SqlQueryable,
  Transaction,
} from "@prisma/driver-adapter-utils";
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
    onFailure?: (error: unknown) => void,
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
        const result = run(query).finally(startTimer());
        if (onFailure) result.catch(onFailure);
        return result;
      };
    queryable.queryRaw = watching(queryable.queryRaw.bind(queryable));
    queryable.executeRaw = watching(queryable.executeRaw.bind(queryable));
    return queryable;
  }

  /** Once a statement has failed, PostgreSQL answers COMMIT with a rollback and no error. */
  function watchedTransaction(transaction: Transaction): Transaction {
    const failures: unknown[] = [];
    const commit = transaction.commit.bind(transaction);
    transaction.commit = async () => {
      await commit();
      if (failures.length > 0)
        throw new Error("Nothing was stored, since a statement had failed.", {
          cause: failures[0],
        });
    };
    return watched(transaction, MOST_STATEMENTS_IN_A_TRANSACTION, (error) => failures.push(error));
  }

  return {
    provider: factory.provider,
    adapterName: factory.adapterName,
    async connect() {
      const adapter = watched(await factory.connect(), Number.POSITIVE_INFINITY);
      const startTransaction = adapter.startTransaction.bind(adapter);
      adapter.startTransaction = (level) => startTransaction(level).then(watchedTransaction);
      return adapter;
    },
  };
}
