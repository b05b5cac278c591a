import {
  type PGlite,
  parse,
  protocol,
  type QueryOptions,
  type Results,
} from "@electric-sql/pglite";
import { LRUCache } from "lru-cache";

/** WebAssembly never gives memory back, so only the busiest statements are kept. */
export const MOST_PREPARED = 50;
/** A plan that suited a small table must not outlast the table's growth. */
const PLAN_LIFE_MS = 10_000;

interface Statement {
  readonly name: string;
  readonly parameterTypes: readonly number[];
}

const { serialize } = protocol;

/**
 * PGlite parses and plans every statement anew, which is half of a short one's time. This runs
 * statements as its `query` does, but keeps them prepared. Run one at a time.
 */
export class PreparedStatements {
  readonly #bySql = new LRUCache<string, Statement>({
    max: MOST_PREPARED,
    ttl: PLAN_LIFE_MS,
    dispose: ({ name }) => this.#closings.push(serialize.close({ type: "S", name })),
  });
  readonly #closings: Uint8Array[] = [];
  #lastNumber = 0;

  constructor(private readonly pglite: PGlite) {}

  async query(sql: string, parameters: unknown[], options?: QueryOptions): Promise<Results> {
    const { name, parameterTypes } = this.#bySql.get(sql) ?? (await this.#prepare(sql));
    const values = parameters.map((value, index) => {
      const write = this.pglite.serializers[parameterTypes[index] ?? 0] ?? String;
      return value === null || value === undefined ? null : write(value);
    });
    const answer = await this.#send(
      serialize.bind({ statement: name, values }),
      serialize.describe({ type: "P" }),
      serialize.execute(),
    );
    const [results] = parse.parseResults(answer, this.pglite.parsers, options);
    return results as Results;
  }

  async #prepare(sql: string): Promise<Statement> {
    const name = `statement_${++this.#lastNumber}`;
    const answer = await this.#send(
      serialize.parse({ name, text: sql }),
      serialize.describe({ type: "S", name }),
    );
    const statement = { name, parameterTypes: parse.parseDescribeStatementResults(answer) };
    this.#bySql.set(sql, statement);
    return statement;
  }

  #send(...messages: Uint8Array[]): ReturnType<PGlite["execProtocolStream"]> {
    const all = [...this.#closings.splice(0), ...messages, serialize.sync()];
    return this.pglite.execProtocolStream(Buffer.concat(all), { syncToFs: false });
  }
}
