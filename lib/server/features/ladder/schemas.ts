import { z } from "zod";
import * as answers from "@/lib/protocol/answers";
import { plainCommand, shotsCommand } from "@/lib/protocol/commands";
import type { Briefing } from "@/lib/protocol/programs";
import { presetName } from "@/lib/protocol/rules-input";
import { wholeNumber } from "@/lib/protocol/text";
import { MOST_HUNTS_IN_A_TRIAL } from "./protocol";

export const newTrial = plainCommand.extend({
  rules: presetName.default("classic"),
  hunts: wholeNumber({ min: 1, max: MOST_HUNTS_IN_A_TRIAL }).default(MOST_HUNTS_IN_A_TRIAL),
});

export const roundRequest = z.object({
  round: wholeNumber({ min: 1, max: 1_000 }).describe(
    "One more than the last answer's. The same round again changes nothing.",
  ),
  moves: z
    .array(shotsCommand.pick({ cells: true, weapon: true, direction: true }).nullable())
    .max(MOST_HUNTS_IN_A_TRIAL)
    .describe("One for each hunt, in order, with null for a hunt that is over"),
});

const briefing: z.ZodType<Briefing> = z.object({
  shots: answers.list(answers.shot),
  turns: answers.list(answers.turnRecord),
  sightings: answers.list(z.object({ cell: z.string(), ship: z.boolean() })),
  shotsDue: z.int(),
  weapons: z.object({ bomb: z.int(), torpedo: z.int(), radar: z.int() }),
});

export const trialAnswer = z.object({
  id: z.string(),
  rules: answers.rules,
  round: z.int().describe("How many rounds have been played"),
  hunts: answers
    .list(briefing.nullable())
    .describe("What that round alone told of each hunt, or null for one that was over already"),
});

export const standing = answers.identity.extend({
  rank: z
    .int()
    .nullable()
    .describe("Shared by bots that cannot be told apart. Null with too few fleets."),
  fleets: z.int(),
  mean: z.number().describe("Turns to sink a fleet"),
  standardError: z.number(),
});

export type RoundRequest = z.output<typeof roundRequest>;
export type TrialAnswer = z.output<typeof trialAnswer>;
export type LadderStanding = z.output<typeof standing>;
