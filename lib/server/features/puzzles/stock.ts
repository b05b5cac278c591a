import { createHash } from "node:crypto";
import type { Extra } from "@/lib/rules";
import { EXTRAS, extrasIn, pick, type Random, randomBelow } from "@/lib/rules";
import { asJson, type Prisma } from "@/lib/server/platform/db/database";
import type { Puzzle } from "@/lib/server/platform/db/generated/client";
import { NEWCOMER } from "@/lib/server/platform/glicko";
import type { Jobs } from "@/lib/server/platform/jobs";
import type { PuzzleSearcher } from "./searches";

/** New puzzles can be made only for ratings between these. */
const [EASIEST, HARDEST] = [750, 1900];
/** A puzzle fits a player if it is rated within this much of them. */
const FITS_WITHIN = 150;
const KEPT_READY = 6;
const MADE_AT_ONCE = 12;

/** A new puzzle's rating is a reasoned guess, and so less in doubt than a newcomer's. */
const NEW_PUZZLE = { deviation: 150, volatility: NEWCOMER.volatility };

/** Keeps a few unseen puzzles ready near each player's rating. They are made in a worker thread. */
export class PuzzleStock {
  readonly #restockings = new Map<string, Promise<void>>();
  #stopped = false;

  constructor(
    private readonly prisma: Prisma,
    private readonly searcher: PuzzleSearcher,
    private readonly random: Random,
    private readonly jobs: Jobs,
  ) {}

  /** An unanswered puzzle near a rating. It waits only if there is none that fits. */
  async choose(userId: string | null, rating: number, plays: readonly Extra[]): Promise<Puzzle> {
    const target = Math.min(Math.max(rating, EASIEST), HARDEST);
    for (;;) {
      const fitting = await this.prisma.puzzle.findMany({
        where: {
          rating: {
            gte: Math.min(rating, target) - FITS_WITHIN,
            lte: Math.max(rating, target) + FITS_WITHIN,
          },
          NOT: { extras: { hasSome: EXTRAS.filter((extra) => !plays.includes(extra)) } },
          answers: userId ? { none: { userId } } : undefined,
        },
        // Ids are hashes, so this order mixes the ratings that fit.
        orderBy: { id: "asc" },
        take: KEPT_READY,
      });
      if (fitting.length === 0) {
        await this.#restock(target, plays);
        continue;
      }
      if (fitting.length < KEPT_READY)
        this.jobs.inBackground(
          this.#restock(target, plays).catch(
            (error: unknown) => this.#stopped || Promise.reject(error),
          ),
        );
      // Nothing is stored for a visitor, so only this keeps their puzzle through a reload.
      return pick(this.random, userId ? fitting : fitting.slice(0, 1));
    }
  }

  stop(): Promise<void> {
    this.#stopped = true;
    return this.searcher.stop();
  }

  /** Players of about one rating share a batch. */
  #restock(target: number, plays: readonly Extra[]): Promise<void> {
    const band = Math.round(target / 50) * 50;
    const key = `${band} ${plays}`;
    const underWay =
      this.#restockings.get(key) ??
      this.#make(band, plays).finally(() => this.#restockings.delete(key));
    this.#restockings.set(key, underWay);
    return underWay;
  }

  async #make(band: number, plays: readonly Extra[]): Promise<void> {
    const seed = randomBelow(this.random, 2 ** 32);
    const made = await this.searcher.inWorker(
      `${band}`,
      "make",
      seed,
      MADE_AT_ONCE,
      band - FITS_WITHIN,
      band + FITS_WITHIN,
      plays,
    );
    const data = made.map(({ rules, shots, turns, proofs, rating }) => ({
      id: createHash("sha256")
        .update(JSON.stringify([rules, shots, turns]))
        .digest("hex")
        .slice(0, 16),
      rules: asJson(rules),
      shots: asJson(shots),
      turns: asJson(turns),
      extras: extrasIn(rules),
      proofs: asJson(proofs),
      rating,
      ...NEW_PUZZLE,
    }));
    await this.prisma.puzzle.createMany({ data, skipDuplicates: true });
  }
}
