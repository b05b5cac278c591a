import type { Review } from "@/lib/protocol/review";
import { mapSeats } from "@/lib/rules";
import type { Needs } from "@/lib/server/games";
import { visitorAddress } from "@/lib/server/transport/http/origin";
import { json, newRouter, openRoute } from "@/lib/server/transport/http/route";
import { english } from "@/lib/words/english";
import { wordMoment } from "@/lib/words/moments";
import { GameReviews } from "./game-reviews";
import { Reviewer } from "./reviewer";
import { progressAnswer, reviewAnswer, reviewQuery } from "./schemas";

export function startReviews({
  prisma,
  games,
  limits,
  clock,
  jobs,
}: Needs<"prisma" | "games" | "limits" | "clock" | "jobs">) {
  const reviewer = new Reviewer(limits, clock, jobs);
  const reviews = new GameReviews(prisma, games, reviewer);
  const route = openRoute("get", "/games/{id}/review", {
    summary: "Get the analysis of a finished game, or with status 202 its progress",
    input: reviewQuery,
    output: reviewAnswer,
  });
  const responses = { ...route.responses, 202: json("Under way, so ask again", progressAnswer) };

  const routes = newRouter().openapi({ ...route, responses }, async (c) => {
    const hurry = c.req.valid("query").hurry === "yes";
    const answer = await reviews.request(
      c.req.param("id"),
      hurry,
      visitorAddress(c.req.raw.headers),
    );
    return "progress" in answer ? c.json(answer, 202) : c.json(withEnglish(answer), 200);
  });
  return {
    routes,
    progressOf: reviews.progressOf.bind(reviews),
    stop: (): Promise<void> => reviewer.stop(),
  };
}

function withEnglish(review: Review): Review {
  const players = mapSeats((seat) => {
    const player = review.players[seat];
    const lessons = player.lessons.map((each) => ({
      ...each,
      text: english(`lesson.${each.kind}.advice`),
    }));
    return { ...player, lessons };
  });
  const moments = review.moments.map((each) => ({ ...each, text: wordMoment(english, each) }));
  return { ...review, players, moments };
}
