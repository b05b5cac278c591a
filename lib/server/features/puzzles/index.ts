import { cell, plainCommand, playsQuery } from "@/lib/protocol/commands";
import type { Needs } from "@/lib/server/games";
import type { Queries } from "@/lib/server/platform/db/database";
import { inSteps } from "@/lib/server/platform/db/in-steps";
import type { Rate } from "@/lib/server/platform/limits";
import { playsOf } from "@/lib/server/platform/plays";
import { Searcher } from "@/lib/server/platform/searcher";
import { workerUrl } from "@/lib/server/platform/worker-url";
import { newRouter, signedInRoute } from "@/lib/server/transport/http/route";
import { Puzzles } from "./puzzles";
import { puzzleVerdict, puzzleView } from "./schemas";
import { puzzleSearches } from "./searches";
import { PuzzleStock } from "./stock";

const PUZZLES: Rate = { of: "puzzles", most: 600, seconds: 60 };

export function startPuzzles({
  prisma,
  clock,
  random,
  jobs,
  userHooks,
}: Needs<"prisma" | "clock" | "random" | "jobs" | "userHooks">) {
  const searcher = new Searcher(puzzleSearches, workerUrl("puzzle-worker", import.meta.url));
  const stock = new PuzzleStock(prisma, searcher, random, jobs);
  const puzzles = new Puzzles(prisma, clock, stock);

  userHooks.push({
    export: async (userId) => ({
      puzzleRating: await prisma.solver.findUnique({
        where: { userId },
        omit: { userId: true, puzzleId: true },
      }),
      puzzleAnswers: await prisma.puzzleAnswer.findMany({
        where: { userId },
        orderBy: { answeredAt: "asc" },
        omit: { userId: true },
      }),
    }),
    async erase(queries, userId) {
      await inSteps((limit) => queries.puzzleAnswer.deleteMany({ where: { userId }, limit }));
      await queries.solver.deleteMany({ where: { userId } });
    },
    hasMoreToBring: async (userId) => (await prisma.puzzleAnswer.count({ where: { userId } })) > 0,
    merge: mergePuzzles,
  });

  const routes = newRouter()
    .openapi(
      signedInRoute("get", "/puzzles/next", {
        summary: "Get your next puzzle, the same until you answer it",
        limit: PUZZLES,
        input: playsQuery,
        output: puzzleView,
      }),
      async (c) => {
        const { user } = c.var.caller;
        const plays = await playsOf(prisma, user, c.req.valid("query").plays);
        return c.json(await puzzles.next(user.id, plays), 200);
      },
    )
    .openapi(
      signedInRoute("post", "/puzzles/{id}/answer", {
        summary: "Name an untried cell that must hold a ship",
        limit: PUZZLES,
        input: plainCommand.extend({ cell }),
        output: puzzleVerdict,
      }),
      async (c) =>
        c.json(
          await puzzles.answer(c.req.param("id"), c.var.caller.user.id, c.req.valid("json").cell),
          200,
        ),
    );
  return {
    routes,
    next: puzzles.next.bind(puzzles),
    ratingOf: puzzles.ratingOf.bind(puzzles),
    ratingsOf: puzzles.ratingsOf.bind(puzzles),
    recordOf: puzzles.recordOf.bind(puzzles),
    stop: (): Promise<void> => stock.stop(),
  };
}

/** An heir who has answered any puzzle keeps their own rating. Either way, no puzzle comes back. */
async function mergePuzzles(queries: Queries, guestId: string, heirId: string): Promise<void> {
  if ((await queries.puzzleAnswer.count({ where: { userId: heirId } })) === 0) {
    await queries.solver.deleteMany({ where: { userId: heirId } });
    await queries.solver.updateMany({ where: { userId: guestId }, data: { userId: heirId } });
  }
  const unanswered = { answers: { none: { userId: heirId } } };
  await queries.puzzleAnswer.updateMany({
    where: { userId: guestId, puzzle: unanswered },
    data: { userId: heirId },
  });
}
