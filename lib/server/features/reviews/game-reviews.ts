import { gameFileOf } from "@/lib/protocol/game-file";
import { LESSON_KINDS, type Review, type ReviewProgress } from "@/lib/protocol/review";
import { type Mode, mapSeats } from "@/lib/rules";
import type { GameService } from "@/lib/server/games/game-service";
import { asJson, type Prisma } from "@/lib/server/platform/db/database";
import { refused } from "@/lib/server/platform/refused";
import type { ShotProgress } from "./protocol";
import type { ReviewInput } from "./review-worker";
import type { Reviewable, Reviewer } from "./reviewer";

const GAMES_CHARTED = 30;

/** The reviews of finished games, and what they say about a player over time. */
export class GameReviews {
  constructor(
    private readonly prisma: Prisma,
    private readonly games: GameService,
    private readonly reviewer: Reviewer,
  ) {}

  /** The review, or how far it has come. */
  async request(gameId: string, hurry: boolean, address: string): Promise<Review | ReviewProgress> {
    const view = await this.games.view(gameId, null);
    if (!view.outcome) throw refused("game_not_over", { why: "for_review" });
    return this.reviewer.request(this.#subject(gameId), hurry, address);
  }

  /** It reads only seats. Games that lack a review are reviewed when the threads are idle. */
  async progressOf(userId: string, mode?: Mode): Promise<ShotProgress> {
    const seats = await this.prisma.seat.findMany({
      where: {
        userId,
        mode,
        result: { not: "aborted" },
        endedAt: { not: null },
        shotCount: { gt: 0 },
      },
      orderBy: [{ endedAt: "desc" }, { gameId: "desc" }],
      take: GAMES_CHARTED,
      select: { gameId: true, quality: true, lesson: true },
    });
    const unreviewed = seats.filter((seat) => seat.quality === null);
    for (const { gameId } of unreviewed) {
      this.reviewer.whenIdle(this.#subject(gameId), (review) => this.#keepFigures(gameId, review));
    }
    const [commonest = null] = LESSON_KINDS.flatMap((kind) => {
      const games = seats.filter((seat) => seat.lesson === kind);
      return games[0] ? { kind, games: games.length, latestGameId: games[0].gameId } : [];
    }).sort((a, b) => b.games - a.games);
    return {
      qualities: seats.flatMap((seat) => seat.quality ?? []).reverse(),
      unreviewed: unreviewed.length,
      commonest,
    };
  }

  #subject(gameId: string): Reviewable {
    return {
      key: gameId,
      input: () => this.#inputFor(gameId),
      read: () => this.prisma.review.findUnique({ where: { gameId } }),
      write: (review, method) => this.#keep(gameId, review, method),
    };
  }

  async #inputFor(gameId: string): Promise<ReviewInput> {
    const view = await this.games.view(gameId, null);
    const { rules, moves } = gameFileOf(view, await this.games.events(gameId, null, 0));
    // A battle that was called off does not count, and its fleets are never shown.
    return {
      rules,
      winner: view.outcome?.winner,
      moves: view.outcome?.winner === null ? [] : moves,
      fleets: mapSeats((seat) => view.players[seat]?.fleet ?? null),
    };
  }

  async #keep(gameId: string, review: Review, method: number): Promise<void> {
    await this.#keepFigures(gameId, review);
    const made = { method, data: asJson(review) };
    await this.prisma.review.upsert({
      where: { gameId },
      create: { gameId, ...made },
      update: made,
      select: { gameId: true },
    });
  }

  async #keepFigures(gameId: string, { players }: Review): Promise<void> {
    for (const [seat, { quality, lessons }] of players.entries()) {
      await this.prisma.seat.updateMany({
        where: { gameId, seat },
        data: { quality, lesson: lessons[0]?.kind ?? null },
      });
    }
  }
}
