import { UNRATED_REASONS } from "@/lib/protocol/view";
import type { Needs } from "@/lib/server/games";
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
    async ended(queries, stored, { winner }) {
      if (winner === null) return;
      const whyUnrated = await whyNoRatingMoves(queries, stored, clock());
      if (whyUnrated)
        await queries.seat.updateMany({ where: { gameId: stored.id }, data: { whyUnrated } });
      else await rateGame(queries, stored, winner, new Date(clock()));
    },
    async notes({ mode, phase }, seats) {
      const userIds = seats.map((seat) => seat.userId);
      // The players are told before they begin.
      const isSpent = phase !== "over" && (await hasPlayedEnough(prisma, userIds, clock()));
      const whyUnrated = isSpent
        ? "same_pair"
        : UNRATED_REASONS.find((why) => why === seats[0]?.whyUnrated);
      return { ratings: await ratingNotes(prisma, mode, seats), whyUnrated: whyUnrated ?? null };
    },
  });

  userHooks.push({
    export: async (userId) => ({
      ratings: await prisma.rating.findMany({ where: { userId }, omit: { userId: true } }),
    }),
    async erase(queries, userId) {
      await queries.rating.deleteMany({ where: { userId } });
      await queries.seat.updateMany({
        where: { userId, rating: { not: null } },
        data: { rating: null, ratingChange: null, provisional: null },
      });
    },
  });

  return {
    leaderboard: leaderboard.bind(null, prisma),
    historiesOf: ratingHistories.bind(null, prisma),
  };
}
