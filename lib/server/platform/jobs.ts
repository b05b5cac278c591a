import type { Log } from "./log";

export const TICK_MS = 1_000;

type Task = () => Promise<unknown>;

/** Work that nobody waits for. A failure is logged, and stopping waits for what is under way. */
export class Jobs {
  readonly #tasks: { task: Task; intervalMs: number }[] = [];
  readonly #timers: NodeJS.Timeout[] = [];
  readonly #underWay = new Set<Promise<void>>();

  constructor(private readonly log: Log) {}

  /** Runs a task over and over, one run at a time. An outage is logged once, not every time. */
  repeat(intervalMs: number, task: Task): void {
    let running = false;
    let failures = 0;
    async function run(): Promise<void> {
      running = true;
      try {
        await task();
        failures = 0;
      } catch (error) {
        if (++failures === 1) throw error;
      } finally {
        running = false;
      }
    }
    const timer = setInterval(() => running || this.inBackground(run()), intervalMs);
    this.#tasks.push({ task, intervalMs });
    this.#timers.push(timer);
  }

  inBackground(work: Promise<unknown>): void {
    const note = (error: unknown): void => this.log.error({ error }, "Background work failed.");
    const tracked: Promise<void> = work
      .then(() => {}, note)
      .finally(() => this.#underWay.delete(tracked));
    this.#underWay.add(tracked);
  }

  /** Runs the repeating tasks once, now. Tests call this after moving the clock. */
  async runAllNow(longestIntervalMs = Number.POSITIVE_INFINITY): Promise<void> {
    await this.#settle();
    for (const { task, intervalMs } of this.#tasks)
      if (intervalMs <= longestIntervalMs) await task();
  }

  async stop(): Promise<void> {
    for (const timer of this.#timers) clearInterval(timer);
    await this.#settle();
  }

  async #settle(): Promise<void> {
    while (this.#underWay.size > 0) await Promise.all(this.#underWay);
  }
}

/** Runs of the task go one at a time, and any number that are waiting become one. */
export function coalesced(task: Task): Task {
  let latest: Promise<unknown> = Promise.resolve();
  let isQueued = false;
  function run(): Promise<unknown> {
    isQueued = false;
    return task();
  }
  return () => {
    if (!isQueued) latest = latest.then(run, run);
    isQueued = true;
    return latest;
  };
}
