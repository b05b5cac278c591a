import { availableParallelism } from "node:os";
import { Piscina } from "piscina";
import { keyMoments } from "@/lib/ai/review/moments";
import { gameFileOf } from "@/lib/protocol/game-file";
import type { Review, ReviewProgress } from "@/lib/protocol/review";
import type { GameService } from "@/lib/server/games/game-service";
import { asJson, type Prisma } from "@/lib/server/platform/db/database";
import type { Jobs } from "@/lib/server/platform/jobs";
import type { Limits, Rate } from "@/lib/server/platform/limits";
import { workerUrl } from "@/lib/server/platform/package-root";
import { refused } from "@/lib/server/platform/refused";
import type { ReviewTask } from "./review-worker";

/** Raise this when a change to lib/ai/review should remake the reviews that are kept. */
const METHOD = 1;
const LONGEST_QUEUE = 200;
const NEW_REVIEWS: Rate = { of: "new_reviews", most: 120, seconds: 60 };

/** Reviews are made in worker threads that leave a core free, and yield the rest to live games. */
export class Reviews {
  readonly #workers = new Piscina<ReviewTask, Review>({
    filename: workerUrl("review-worker", import.meta.url).href,
    minThreads: 0,
    maxThreads: Math.min(Math.max(availableParallelism() - 1, 1), 4),
    idleTimeout: 10 * 60_000,
    niceIncrement: 10,
  });
  /** In order of arrival. */
  readonly #underWay = new Map<string, Float32Array>();
  #stopped = false;

  constructor(
    private readonly prisma: Prisma,
    private readonly games: GameService,
    private readonly limits: Limits,
    private readonly jobs: Jobs,
  ) {}

  /** The review, or how far it has come. Asking for it is what starts it. */
  async request(gameId: string, address: string): Promise<Review | ReviewProgress> {
    const view = await this.games.view(gameId, null);
    if (!view.outcome) throw refused("game_not_over", { why: "for_review" });
    if (!this.#underWay.has(gameId)) {
      const kept = await this.prisma.review.findUnique({ where: { gameId, method: METHOD } });
      if (kept) {
        const { moves, players } = kept.data as unknown as Review;
        // Moments take no time to pick, and the first release kept them only as English.
        return { moves, players, moments: keyMoments(view.rules, moves) };
      }
      await this.limits.spend(NEW_REVIEWS, address);
      this.#start(gameId, gameFileOf(view, await this.games.events(gameId, null, 0)));
    }
    const place = [...this.#underWay.keys()].indexOf(gameId);
    const ahead = Math.max(place - this.#workers.maxThreads + 1, 0);
    return { progress: this.#underWay.get(gameId)?.[0] ?? 0, ahead };
  }

  stop(): Promise<void> {
    this.#stopped = true;
    return this.#workers.destroy();
  }

  #start(gameId: string, { rules, moves }: Omit<ReviewTask, "progress">): void {
    if (this.#underWay.has(gameId)) return;
    if (this.#underWay.size >= LONGEST_QUEUE) {
      throw refused(
        "too_often",
        { why: "review_queue" },
        {
          retryAfter: 60,
        },
      );
    }
    const progress = new Float32Array(new SharedArrayBuffer(Float32Array.BYTES_PER_ELEMENT));
    this.#underWay.set(gameId, progress);
    this.jobs.inBackground(this.#make(gameId, { rules, moves, progress }));
  }

  async #make(gameId: string, task: ReviewTask): Promise<void> {
    try {
      const made = { method: METHOD, data: asJson(await this.#workers.run(task)) };
      await this.prisma.review.upsert({
        where: { gameId },
        create: { gameId, ...made },
        update: made,
      });
    } catch (error) {
      if (!this.#stopped) throw error;
    } finally {
      this.#underWay.delete(gameId);
    }
  }
}
