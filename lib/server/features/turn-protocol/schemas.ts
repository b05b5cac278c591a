import { z } from "zod";
import * as answers from "@/lib/protocol/answers";

const teamStanding = z.object({
  name: z.string(),
  games: z.int().describe("The matches that count"),
  meanShots: z.number().nullable(),
  standardError: z.number().nullable().describe("Null with fewer than two"),
  provisional: z.boolean(),
  matches: answers
    .list(z.object({ watchId: z.string(), shots: z.int().nullable() }))
    .describe("The newest first. One that is being played has no shots."),
});

export const workshopView = z.object({
  code: z.string(),
  name: z.string(),
  standings: answers.list(teamStanding),
});

export type TeamStanding = z.output<typeof teamStanding>;
export type WorkshopView = z.output<typeof workshopView>;
