import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";

const SECONDS = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10];

type Reading = number | Promise<number>;

/** What the site measures of itself. Every label comes from a fixed list, never from a request. */
export class Metrics {
  readonly registry = new Registry();
  readonly #queues = new Map<string, () => Reading>();

  readonly shotSeconds = new Histogram({
    name: "battleship_shot_seconds",
    help: "From a turn's arrival until it is on disk",
    buckets: SECONDS,
    registers: [this.registry],
  });

  readonly databaseSeconds = new Histogram({
    name: "battleship_database_seconds",
    help: "A statement's time, with its wait for a connection",
    buckets: SECONDS,
    registers: [this.registry],
  });

  readonly errors = new Counter({
    name: "battleship_errors_total",
    help: "Unexpected errors, each of which is in the log",
    registers: [this.registry],
  });

  readonly refusals = new Counter({
    name: "battleship_refusals_total",
    help: "Requests and messages that were answered with an error",
    labelNames: ["code"],
    registers: [this.registry],
  });

  constructor() {
    this.gaugeBy(
      "battleship_queue_length",
      "Work or players that are waiting",
      "queue",
      async () => {
        const lengths = [...this.#queues].map(async ([name, read]) => [name, await read()]);
        return Object.fromEntries(await Promise.all(lengths));
      },
    );
  }

  /** Memory, processor time and event-loop delay. The last needs a timer, so this is asked for. */
  watchProcess(): void {
    collectDefaultMetrics({ register: this.registry });
  }

  queue(name: string, readLength: () => Reading): void {
    this.#queues.set(name, readLength);
  }

  gauge(name: string, help: string, read: () => number): void {
    const gauge: Gauge = new Gauge({
      name,
      help,
      registers: [this.registry],
      collect: () => gauge.set(read()),
    });
  }

  /** A reading that needs the database is left out while that is away, so that the rest are given. */
  gaugeBy(
    name: string,
    help: string,
    label: string,
    read: () => Promise<Record<string, number>>,
  ): void {
    const gauge: Gauge = new Gauge({
      name,
      help,
      labelNames: [label],
      registers: [this.registry],
      async collect() {
        const readings = await read().catch(() => ({}));
        gauge.reset();
        for (const [value, amount] of Object.entries<number>(readings))
          gauge.set({ [label]: value }, amount);
      },
    });
  }
}
