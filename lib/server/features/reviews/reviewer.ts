import { availableParallelism } from "node:os";
import { Piscina } from "piscina";
import type { Review, ReviewProgress } from "@/lib/protocol/review";
import type { Jobs } from "@/lib/server/platform/jobs";
import { KeyedQueue } from "@/lib/server/platform/keyed-queue";
import type { Limits, Rate } from "@/lib/server/platform/limits";
import { workerUrl } from "@/lib/server/platform/package-root";
import type { Clock } from "@/lib/server/platform/play-clock";
import { refused } from "@/lib/server/platform/refused";
import { type ReviewOrder, ReviewQueue } from "./review-queue";
import type { ReviewInput, ReviewTask } from "./review-worker";

/** Raise this when a change to lib/ai/review should judge the kept reviews' moves again. */
const METHOD = 2;
const NEW_REVIEWS: Rate = { of: "new_reviews", most: 120, seconds: 60 };

export interface KeptReview {
  readonly method: number;
  readonly data: unknown;
}

/** Something that has been played to its end, and the place where its review is kept. */
export interface Reviewable {
  readonly key: string;
  input(): Promise<ReviewInput>;
  read(): Promise<KeptReview | null>;
  write(review: Review, method: number): Promise<unknown>;
}

/** Makes reviews in worker threads that leave a core free, and yield the rest to live games. */
export class Reviewer {
  readonly #workers = new Piscina<ReviewTask, Review | null>({
    filename: workerUrl("review-worker", import.meta.url).href,
    minThreads: 0,
    maxThreads: Math.min(Math.max(availableParallelism() - 1, 1), 4),
    idleTimeout: 10 * 60_000,
    niceIncrement: 10,
  });
  readonly #queue: ReviewQueue;
  readonly #readings = new KeyedQueue();

  constructor(
    private readonly limits: Limits,
    clock: Clock,
    jobs: Jobs,
  ) {
    this.#queue = new ReviewQueue(
      (task) => this.#workers.run(task),
      this.#workers.maxThreads,
      clock,
      jobs,
    );
  }

  get waiting(): number {
    return this.#queue.length;
  }

  /**
   * The review, or how far it has come. Asking for it is what starts it. Pars are half of the work
   * and a result card shows none, so without `hurry` they are left until the threads are idle.
   */
  async request(
    subject: Reviewable,
    hurry: boolean,
    address: string,
  ): Promise<Review | ReviewProgress> {
    const { key } = subject;
    const kept = this.#queue.urgencyOf(key)
      ? null
      : await this.#readings.take(key, () => this.#read(subject));
    if (kept && (!hurry || kept.typicalPar !== null || kept.moves.length === 0)) return kept;

    const addPars = {
      key: `pars of ${key}`,
      prepare: async () => ({
        ...(await subject.input()),
        counted: (await this.#read(subject))?.moves,
      }),
      keep: (review: Review) => subject.write(review, METHOD),
    };
    if (hurry)
      return this.#askAsReader(
        { ...addPars, key: kept ? addPars.key : key, urgency: "reader" },
        address,
      );
    return this.#ask({
      key,
      urgency: "result",
      prepare: () => withoutFleets(subject),
      keep: async (review) => {
        await subject.write(review, METHOD);
        this.#queue.ask({ ...addPars, urgency: "idle" });
      },
    });
  }

  /** For a review that nobody waits for, and of which only a few figures are kept. */
  whenIdle(subject: Reviewable, keep: (review: Review) => Promise<unknown>): void {
    this.#queue.ask({
      key: `figures of ${subject.key}`,
      urgency: "idle",
      prepare: () => withoutFleets(subject),
      keep,
    });
  }

  stop(): Promise<void> {
    this.#queue.stop();
    return this.#workers.destroy();
  }

  /** One kept by an earlier method has its chances counted already, and so does not stand in line. */
  async #read(subject: Reviewable): Promise<Review | null> {
    const row = await subject.read();
    if (!row) return null;
    const kept = row.data as Review;
    if (row.method === METHOD) return kept;
    const unshared = { progress: new Float32Array(1), giveWay: new Uint8Array(1) };
    const updated = await this.#workers.run({
      ...(await subject.input()),
      counted: kept.moves,
      ...unshared,
    });
    if (updated) await subject.write(updated, METHOD);
    return updated;
  }

  async #askAsReader(order: ReviewOrder, address: string): Promise<ReviewProgress> {
    if (this.#queue.urgencyOf(order.key) !== "reader")
      await this.limits.spend(NEW_REVIEWS, address);
    return this.#ask(order);
  }

  #ask(order: ReviewOrder): ReviewProgress {
    const progress = this.#queue.ask(order);
    if (!progress) throw refused("too_often", { why: "review_queue" }, { retryAfter: 60 });
    return progress;
  }
}

async function withoutFleets(subject: Reviewable): Promise<ReviewInput> {
  return { ...(await subject.input()), fleets: [null, null] };
}
