import type { Needs } from "@/lib/server/games";
import { requireRateable, withRatingSettled } from "./eligibility";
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
      if (winner !== null) await rateGame(queries, stored, winner, new Date(clock()));
    },
    notes: async ({ mode }, seats) => ({ ratings: await ratingNotes(prisma, mode, seats) }),
  });

  userHooks.push({
    export: async (userId) => ({
      ratings: await prisma.rating.findMany({ where: { userId }, omit: { userId: true } }),
    }),
    erase: (queries, userId) => queries.rating.deleteMany({ where: { userId } }),
  });

  return {
    leaderboard: leaderboard.bind(null, prisma),
    historiesOf: ratingHistories.bind(null, prisma),
  };
}
