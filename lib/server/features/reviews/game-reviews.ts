import { gameFileOf } from "@/lib/protocol/game-file";
import { LESSON_KINDS, type Review, type ReviewProgress } from "@/lib/protocol/review";
import { MODES, type Mode } from "@/lib/rules";
import type { GameService } from "@/lib/server/games/game-service";
import type { Prisma } from "@/lib/server/platform/db/database";
import { refused } from "@/lib/server/platform/refused";
import type { User } from "@/lib/server/platform/users";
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
  async request(
    gameId: string,
    reader: User | null,
    hurry: boolean,
    address: string,
  ): Promise<Review | ReviewProgress> {
    const view = await this.games.view(gameId, reader);
    if (!view.outcome) throw refused("game_not_over", { why: "for_review" });
    return this.reviewer.request(this.#subject(gameId), hurry, address);
  }

  /**
   * Qualities of different modes do not compare, so without a mode it takes the one played most of
   * late. It reads only seats. Games that lack a review are reviewed when the threads are idle.
   */
  async progressOf(userId: string, wanted?: Mode): Promise<ShotProgress | null> {
    const mode = wanted ?? commonestMode(await this.#latestSeats(userId));
    const seats = mode ? await this.#latestSeats(userId, mode) : [];
    if (!mode || seats.length === 0) return null;
    const unreviewed = seats.filter((seat) => !seat.shooting);
    for (const { gameId } of unreviewed) {
      this.reviewer.whenIdle(this.#subject(gameId), (review) => this.#keepFigures(gameId, review));
    }
    const [commonest = null] = LESSON_KINDS.flatMap((kind) => {
      const games = seats.filter((seat) => seat.shooting?.lesson === kind);
      const [latest] = games;
      if (!latest) return [];
      return { kind, games: games.length, latestGameId: latest.gameId, seat: latest.seat };
    }).sort((a, b) => b.games - a.games);
    return {
      mode,
      qualities: seats.flatMap((seat) => seat.shooting?.quality ?? []).reverse(),
      unreviewed: unreviewed.length,
      commonest,
    };
  }

  /** Each one's mean over their latest games, as on a profile. */
  async qualitiesOf(userIds: readonly string[]): Promise<Map<string, number>> {
    const rows = await this.prisma.$queryRaw<{ userId: string; quality: number }[]>`
      SELECT id AS "userId", avg(quality) AS quality FROM unnest(${userIds}::text[]) AS id, LATERAL (
        SELECT (SELECT quality FROM "ShotQuality" WHERE "gameId" = own."gameId" AND seat = own.seat) FROM "Seat" AS own
        WHERE "userId" = id AND "endedAt" IS NOT NULL AND result <> 'aborted' AND "shotCount" > 0
        ORDER BY "endedAt" DESC LIMIT ${GAMES_CHARTED}::int) AS latest
      GROUP BY 1 HAVING count(quality) > 0`;
    return new Map(rows.map(({ userId, quality }) => [userId, quality]));
  }

  #latestSeats(userId: string, mode?: Mode) {
    return this.prisma.seat.findMany({
      where: {
        userId,
        mode,
        result: { not: "aborted" },
        endedAt: { not: null },
        shotCount: { gt: 0 },
      },
      orderBy: [{ endedAt: "desc" }, { gameId: "desc" }],
      take: GAMES_CHARTED,
      select: { gameId: true, seat: true, mode: true, shooting: true },
    });
  }

  #subject(gameId: string): Reviewable {
    return {
      id: gameId,
      isHunt: false,
      input: () => this.#inputFor(gameId),
      reviewed: (review) => this.#keepFigures(gameId, review),
    };
  }

  async #inputFor(gameId: string): Promise<ReviewInput> {
    const { view, events } = await this.games.record(gameId);
    const { rules, seats, teams, handicap, moves } = gameFileOf(view, events);
    // A battle that was called off does not count, and its fleets are never shown.
    return {
      rules,
      seats,
      teams,
      handicap,
      winner: view.outcome?.winner,
      moves: view.outcome?.winner === null ? [] : moves,
      fleets: view.players.map((player) => player?.fleet ?? null),
    };
  }

  async #keepFigures(gameId: string, { players }: Review): Promise<void> {
    for (const [seat, { quality, lessons }] of players.entries()) {
      if (quality === null) continue;
      const [key, update] = [
        { gameId, seat },
        { quality, lesson: lessons[0]?.kind ?? null },
      ];
      await this.prisma.shotQuality.upsert({
        where: { gameId_seat: key },
        create: { ...key, ...update },
        update,
      });
    }
  }
}

function commonestMode(seats: readonly { mode: string | null }[]): Mode | undefined {
  const gamesIn = (mode: Mode): number => seats.filter((seat) => seat.mode === mode).length;
  return MODES.filter(gamesIn).sort((a, b) => gamesIn(b) - gamesIn(a))[0];
}
