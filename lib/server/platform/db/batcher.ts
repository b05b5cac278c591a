import { setTimeout as pause } from "node:timers/promises";
import { Refused } from "../refused";

/** Small enough that the database does one batch while the answers to the last go out. */
const LARGEST_BATCH = 64;
/** Most of a small batch's cost is the statement, so a busy site lets one grow for a moment. */
const SMALL_BATCH = 16;
const GATHER_MS = 4;

interface Waiting<Item, Result> {
  readonly item: Item;
  readonly resolve: (result: Result) => void;
  readonly reject: (error: unknown) => void;
}

/** Items that are waiting go to the database in one statement, and so share one sync to disk. */
export class Batcher<Item, Result> {
  #waiting: Waiting<Item, Result>[] = [];
  #draining = false;

  /** `send` gives a result for each item, in order. A falsy one says that nothing came of it. */
  constructor(private readonly send: (items: readonly Item[]) => Promise<readonly Result[]>) {}

  get length(): number {
    return this.#waiting.length;
  }

  /** Settles after the commit. */
  add(item: Item): Promise<Result> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ item, resolve, reject });
      if (!this.#draining) void this.#drain();
    });
  }

  async #drain(): Promise<void> {
    this.#draining = true;
    // Lets the requests that have already arrived be read and join this batch.
    await new Promise(setImmediate);
    while (this.#waiting.length > 0) {
      await this.#run(this.#waiting.splice(0, LARGEST_BATCH));
      const { length } = this.#waiting;
      if (length > 0 && length < SMALL_BATCH) await pause(GATHER_MS);
    }
    this.#draining = false;
  }

  async #run(batch: readonly Waiting<Item, Result>[]): Promise<void> {
    try {
      const results = await this.send(batch.map(({ item }) => item));
      // The next batch goes to the database first.
      setImmediate(() => {
        for (const [index, result] of results.entries()) batch[index]?.resolve(result);
      });
    } catch (error) {
      if (batch.length === 1) return batch[0]?.reject(error);
      // One bad row must not fail the others.
      const retries = batch.map(({ item, resolve, reject }) => {
        // Unless it was refused, the failed batch may have committed, and a conflict now may be with itself.
        const settle = (result: Result): void =>
          result || error instanceof Refused ? resolve(result) : reject(error);
        return this.#run([{ item, resolve: settle, reject }]);
      });
      await Promise.all(retries);
    }
  }
}

/** Gives the function that finds one row. All who ask at about the same time share a statement. */
export function batchedLookup<Row>(
  keyOf: (row: Row) => string | null,
  read: (keys: readonly string[]) => Promise<readonly Row[]>,
): (key: string) => Promise<Row | undefined> {
  const batcher = new Batcher(async (keys: readonly string[]) => {
    const rows = new Map((await read(keys)).map((row) => [keyOf(row), row]));
    return keys.map((key) => rows.get(key));
  });
  return (key) => batcher.add(key);
}
