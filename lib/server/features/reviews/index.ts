import { z } from "zod";
import * as answers from "@/lib/protocol/answers";
import type { KeyMoment, Review, ReviewProgress } from "@/lib/protocol/review";
import type { Needs } from "@/lib/server/games";
import { visitorAddress } from "@/lib/server/transport/http/origin";
import { json, newRouter, openRoute } from "@/lib/server/transport/http/route";
import { english } from "@/lib/words/english";
import { wordMoment } from "@/lib/words/moments";
import { Reviews } from "./reviews";

const performance = z.object({
  shots: z.int(),
  hits: z.int(),
  expectedHits: z.number(),
  luck: z.number(),
  quality: z.number().nullable(),
  wasted: z.int(),
});

const move = z.object({
  seat: answers.seat,
  shots: z.array(
    answers.shots.element.extend({ chance: z.number(), quality: z.number(), wasted: z.boolean() }),
  ),
  chances: z.array(z.number().nullable()).describe("By cell, in reading order; null if tried"),
  exact: z.boolean(),
  hunting: z.boolean(),
});

const shotFacts = z.object({
  cell: z.string(),
  chance: z.number(),
  exact: z.boolean(),
  betterCell: z.string().optional(),
  betterChance: z.number().optional(),
});

// One object, as the first release described it, though `kind` decides which `params` it has.
const moment = z.object({
  move: z.int(),
  seat: answers.seat,
  kind: z.enum(["lucky", "unlucky", "wasted", "mistake", "lead"]),
  text: z.string().describe("In English"),
  params: z
    .union([shotFacts, z.object({ hits: z.int(), otherHits: z.int() })])
    .describe("The facts in `text`"),
}) as z.ZodType<KeyMoment>;

const review: z.ZodType<Review> = z
  .object({ moves: z.array(move), players: answers.pair(performance), moments: z.array(moment) })
  .meta({ id: "Review" });

const progress: z.ZodType<ReviewProgress> = z.object({ progress: z.number(), ahead: z.int() });

export function startReviews({
  prisma,
  games,
  limits,
  jobs,
}: Needs<"prisma" | "games" | "limits" | "jobs">) {
  const reviews = new Reviews(prisma, games, limits, jobs);
  const route = openRoute("get", "/games/{id}/review", {
    summary: "Get the analysis of a finished game, or with status 202 its progress",
    output: review,
  });
  const responses = { ...route.responses, 202: json("Under way, so ask again", progress) };

  const routes = newRouter().openapi({ ...route, responses }, async (c) => {
    const answer = await reviews.request(c.req.param("id"), visitorAddress(c.req.raw.headers));
    if ("progress" in answer) return c.json(answer, 202);
    const moments = answer.moments.map((each) => ({ ...each, text: wordMoment(english, each) }));
    return c.json({ ...answer, moments }, 200);
  });

  return { routes, stop: (): Promise<void> => reviews.stop() };
}
