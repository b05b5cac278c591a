import { availableParallelism } from "node:os";
import { Piscina } from "piscina";
import type { Review, ReviewProgress } from "@/lib/protocol/review";
import type { Prisma } from "@/lib/server/platform/db/database";
import { fromJson, sql } from "@/lib/server/platform/db/database";
import type { Jobs } from "@/lib/server/platform/jobs";
import type { Limits, Rate } from "@/lib/server/platform/limits";
import type { Clock } from "@/lib/server/platform/play-clock";
import { refused } from "@/lib/server/platform/refused";
import { workerUrl } from "@/lib/server/platform/worker-url";
import { type ReviewOrder, ReviewQueue } from "./review-queue";
import type { ReviewInput, ReviewTask } from "./review-worker";

const NEW_REVIEWS: Rate = { of: "new_reviews", most: 120, seconds: 60 };

/** A game or a hunt that has been played to its end. */
export interface Reviewable {
  readonly id: string;
  readonly isHunt: boolean;
  input(): Promise<ReviewInput>;
  /** Hears of its review before that is kept. */
  reviewed?(review: Review): Promise<unknown>;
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

  constructor(
    private readonly prisma: Prisma,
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
    const key = subject.id;
    const kept = this.#queue.urgencyOf(key) ? null : await this.#read(subject);
    if (kept && (!hurry || kept.typicalPar !== null || kept.moves.length === 0)) return kept;

    const addPars = {
      key: `pars of ${key}`,
      prepare: async () => ({
        ...(await subject.input()),
        counted: (await this.#read(subject))?.moves,
      }),
      keep: (review: Review) => this.#write(subject, review),
    };
    if (hurry)
      return this.askAsReader(
        { ...addPars, key: kept ? addPars.key : key, urgency: "reader" },
        address,
      );
    return this.#ask({
      key,
      urgency: "result",
      prepare: () => withoutFleets(subject),
      keep: async (review) => {
        await this.#write(subject, review);
        this.#queue.ask({ ...addPars, urgency: "idle" });
      },
    });
  }

  /** For a review that nobody waits for, and of which only a few figures are kept. */
  whenIdle(subject: Reviewable, keep: (review: Review) => Promise<unknown>): void {
    this.#queue.ask({
      key: `figures of ${subject.id}`,
      urgency: "idle",
      prepare: () => withoutFleets(subject),
      keep,
    });
  }

  stop(): Promise<void> {
    this.#queue.stop();
    return this.#workers.destroy();
  }

  async #read({ id }: Reviewable): Promise<Review | null> {
    const row = await this.prisma.review.findUnique({ where: { id } });
    return row && fromJson<Review>(row.data);
  }

  async #write({ id, isHunt, reviewed }: Reviewable, review: Review): Promise<void> {
    await reviewed?.(review);
    // A hunt may have been deleted with its player meanwhile.
    const source = isHunt
      ? sql`id, id FROM "Hunt" WHERE id = ${id} FOR KEY SHARE`
      : sql`${id}::text, NULL`;
    await this.prisma.$executeRaw`
      INSERT INTO "Review" (data, id, "huntId") SELECT ${JSON.stringify(review)}::text::jsonb, ${source}
      ON CONFLICT (id) DO UPDATE SET data = excluded.data`;
  }

  async askAsReader(order: ReviewOrder, address: string): Promise<ReviewProgress> {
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
  const input = await subject.input();
  return { ...input, fleets: input.fleets.map(() => null) };
}
