import { Piscina } from "piscina";
import { hasShapes, modeOf, type Rules } from "@/lib/rules";
import { KeyedQueue } from "./keyed-queue";

/** Those given to `run` take the rules first. What they take and give is plain data. */
type Searches = Record<string, (...values: never[]) => unknown>;

/**
 * A search takes microseconds under most presets, and up to a tenth of a second with counts, shapes
 * or a crowded board. Those go to a worker thread, where players take turns, so that no other game waits.
 */
export class Searcher<Tasks extends Searches> {
  readonly #worker: Piscina;
  readonly #byUser = new KeyedQueue();

  /** The worker's default export is `serveSearches` of the same tasks. */
  constructor(
    private readonly tasks: Tasks,
    worker: URL,
  ) {
    this.#worker = new Piscina({
      filename: worker.href,
      minThreads: 0,
      maxThreads: 1,
      idleTimeout: 60_000,
      niceIncrement: 10,
    });
  }

  async run<Name extends keyof Tasks>(
    forUserId: string,
    name: Name,
    ...values: Parameters<Tasks[Name]> & [Rules, ...unknown[]]
  ): Promise<ReturnType<Tasks[Name]>> {
    const [rules] = values;
    const isQuick = modeOf(rules) !== "custom" && rules.announce !== "counts" && !hasShapes(rules);
    if (isQuick) return serveSearches(this.tasks)({ name, values });
    return this.inWorker<Name>(forUserId, name, ...values);
  }

  /** For a search that is slow under any rules. */
  inWorker<Name extends keyof Tasks>(
    forWhom: string,
    name: Name,
    ...values: Parameters<Tasks[Name]>
  ): Promise<ReturnType<Tasks[Name]>> {
    return this.#byUser.take(forWhom, () => this.#worker.run({ name, values }));
  }

  stop(): Promise<void> {
    return this.#worker.destroy();
  }
}

export function serveSearches<Tasks extends Searches>(tasks: Tasks) {
  return <Name extends keyof Tasks>({
    name,
    values,
  }: {
    name: Name;
    values: unknown[];
  }): ReturnType<Tasks[Name]> => Reflect.apply(tasks[name] as CallableFunction, undefined, values);
}
