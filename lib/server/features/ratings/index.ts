import { UNRATED_REASONS } from "@/lib/protocol/view";
import type { Needs } from "@/lib/server/games";
import { inSteps } from "@/lib/server/platform/db/in-steps";
import { requireRateable, withRatingSettled } from "./eligibility";
import { hasPlayedEnough, whyNoRatingMoves } from "./fair-play";
import { rateGame, ratingNotes } from "./ratings";
import { leaderboard, ratingHistories } from "./standings";

export function startRatings({
  prisma,
  clock,
  gameHooks,
  userHooks,
}: Needs<"prisma" | "clock" | "gameHooks" | "userHooks">) {
  gameHooks.add({
    appliesTo: ({ rated }) => rated,
    adjustTerms: withRatingSettled,
    admit: ({ game, occupants }, joiner) => requireRateable(game.rules, [occupants[0], joiner]),
    async ended(queries, game) {
      if (game.outcome.winner === null) return;
      const why = await whyNoRatingMoves(queries, game, clock());
      if (why) await queries.unratedGame.createMany({ data: { gameId: game.id, why } });
      else await rateGame(queries, game, new Date(clock()));
    },
    async notes(game) {
      const ratings = await ratingNotes(prisma, game);
      // The players are told before they begin.
      if (game.phase !== "over")
        return {
          ratings,
          whyUnrated: (await hasPlayedEnough(prisma, game.occupants, clock())) ? "same_pair" : null,
        };
      const unrated = await prisma.unratedGame.findUnique({ where: { gameId: game.id } });
      return { ratings, whyUnrated: UNRATED_REASONS.find((why) => why === unrated?.why) ?? null };
    },
  });

  userHooks.push({
    export: async (userId) => ({
      ratings: await prisma.rating.findMany({ where: { userId }, omit: { userId: true } }),
    }),
    exportGames: (userId) => prisma.$queryRaw`
      SELECT "gameId", rating, change AS "ratingChange", provisional, why AS "whyUnrated" FROM "Seat"
      LEFT JOIN "RatingChange" USING ("gameId", "userId") LEFT JOIN "UnratedGame" USING ("gameId")
      WHERE "userId" = ${userId}`,
    async erase(queries, userId) {
      await queries.rating.deleteMany({ where: { userId } });
      await inSteps((limit) => queries.ratingChange.deleteMany({ where: { userId }, limit }));
    },
  });

  return {
    leaderboard: leaderboard.bind(null, prisma),
    historiesOf: ratingHistories.bind(null, prisma),
    changesIn: (userId: string, gameIds: string[]): Promise<{ gameId: string; change: number }[]> =>
      prisma.ratingChange.findMany({ where: { userId, gameId: { in: gameIds } } }),
  };
}
