import { playedGame } from "@/lib/protocol/played-game";
import type { Review } from "@/lib/protocol/review";
import type { Needs } from "@/lib/server/games";
import type { Rate } from "@/lib/server/platform/limits";
import { json, newRouter, openRoute } from "@/lib/server/transport/http/route";
import { english } from "@/lib/words/english";
import { wordMoment } from "@/lib/words/moments";
import { GameReviews } from "./game-reviews";
import { HuntReviews, type ViewHunt } from "./hunt-reviews";
import { PlayedGames } from "./played-games";
import { Reviewer } from "./reviewer";
import { progressAnswer, reviewAnswer, reviewQuery } from "./schemas";

/** Each asking replays the game, and each page of a class asks about once a second. */
export const PLAYED_GAMES: Rate = { of: "played_games", most: 2_400, seconds: 60 };

function withProgress<Route extends { responses: object }>({ responses, ...route }: Route) {
  return {
    ...route,
    responses: {
      ...(responses as Route["responses"]),
      202: json("Under way, so ask again", progressAnswer),
    },
  };
}

function reviewRoute<Path extends string>(path: Path, summary: string) {
  return withProgress(
    openRoute("get", path, { summary, input: reviewQuery, output: reviewAnswer }),
  );
}

export function startReviews(
  {
    prisma,
    games,
    limits,
    clock,
    jobs,
    metrics,
    userHooks,
  }: Needs<"userHooks" | "metrics" | "prisma" | "games" | "limits" | "clock" | "jobs">,
  viewHunt: ViewHunt,
) {
  const reviewer = new Reviewer(prisma, limits, clock, jobs);
  metrics.queue("reviews", () => reviewer.waiting);
  const reviews = new GameReviews(prisma, games, reviewer);
  const huntReviews = new HuntReviews(viewHunt, reviewer);
  const playedGames = new PlayedGames(reviewer);

  userHooks.push({
    exportGames: (userId) => prisma.$queryRaw`
      SELECT "gameId", quality, lesson FROM "Seat" LEFT JOIN "ShotQuality" USING ("gameId", seat) WHERE "userId" = ${userId}`,
  });
  const routes = newRouter()
    .openapi(
      withProgress(
        openRoute("post", "/reviews", {
          summary: "Get the analysis of a game that was played elsewhere, without storing it",
          input: playedGame,
          output: reviewAnswer,
        }),
      ),
      async (c) => {
        await limits.spend(PLAYED_GAMES, c.var.address);
        const answer = await playedGames.request(c.req.valid("json"), c.var.address);
        return "progress" in answer ? c.json(answer, 202) : c.json(withEnglish(answer), 200);
      },
    )
    .openapi(
      reviewRoute(
        "/games/{id}/review",
        "Get the analysis of a finished game, or with status 202 its progress",
      ),
      async (c) => {
        const hurry = c.req.valid("query").hurry === "yes";
        const answer = await reviews.request(
          c.req.param("id"),
          c.var.caller?.user ?? null,
          hurry,
          c.var.address,
        );
        return "progress" in answer ? c.json(answer, 202) : c.json(withEnglish(answer), 200);
      },
    )
    .openapi(
      reviewRoute(
        "/hunts/{id}/review",
        "Get the analysis of a finished hunt, or with status 202 its progress",
      ),
      async (c) => {
        const hurry = c.req.valid("query").hurry === "yes";
        const reader = c.var.caller?.user ?? null;
        const answer = await huntReviews.request(c.req.param("id"), reader, hurry, c.var.address);
        return "progress" in answer ? c.json(answer, 202) : c.json(withEnglish(answer), 200);
      },
    );
  return {
    routes,
    qualitiesOf: reviews.qualitiesOf.bind(reviews),
    progressOf: reviews.progressOf.bind(reviews),
    stop: (): Promise<void> => reviewer.stop(),
  };
}

function withEnglish(review: Review): Review {
  const players = review.players.map((player) => {
    const lessons = player.lessons.map((each) => ({
      ...each,
      text: english(`lesson.${each.kind}.advice`),
    }));
    return { ...player, lessons };
  });
  const moments = review.moments.map((each) => ({ ...each, text: wordMoment(english, each) }));
  return { ...review, players, moments };
}
