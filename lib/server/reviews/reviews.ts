import { availableParallelism } from "node:os";
import { Piscina } from "piscina";
import { gameFileOf } from "@/lib/protocol/game-file";
import type { ReviewProgress } from "@/lib/protocol/site";
import type { Review } from "@/lib/rules";
import { asJson, type Prisma } from "../db/database";
import type { GameService } from "../games/game-service";
import { Refused } from "../refused";
import type { Chores } from "../site/chores";
import type { Limits } from "../site/limits";
import { workerUrl } from "../site/package-root";
import type { ReviewTask } from "./review-worker";

/** Raise this when a change to lib/ai/review should remake the reviews that are kept. */
const METHOD = 1;
const LONGEST_QUEUE = 200;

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
    private readonly chores: Chores,
  ) {}

  /** The review, or how far it has come. Asking for it is what starts it. */
  async request(gameId: string, address: string): Promise<Review | ReviewProgress> {
    const view = await this.games.view(gameId, null);
    if (!view.outcome)
      throw new Refused("game_not_over", "A game is reviewed only once it is over.");
    if (!this.#underWay.has(gameId)) {
      const kept = await this.prisma.review.findUnique({ where: { gameId, method: METHOD } });
      if (kept) return kept.data as unknown as Review;
      await this.limits.spend("reviews", address);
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
      throw new Refused("too_often", "Too many reviews are waiting. Try again in a minute.", {
        retryAfter: 60,
      });
    }
    const progress = new Float32Array(new SharedArrayBuffer(Float32Array.BYTES_PER_ELEMENT));
    this.#underWay.set(gameId, progress);
    this.chores.inBackground(this.#make(gameId, { rules, moves, progress }));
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
