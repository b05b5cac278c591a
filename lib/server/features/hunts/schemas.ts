import { z } from "zod";
import * as answers from "@/lib/protocol/answers";
import { MODES } from "@/lib/rules";

export const huntView = z
  .object({
    id: z.string(),
    player: answers.identity,
    daily: z.string().nullable().describe("Null for practice"),
    onTheDay: z
      .boolean()
      .describe("Whether it was begun on its own day, and so counts for a streak"),
    rules: answers.rules,
    shots: answers.shots,
    turns: answers.list(answers.turnRecord),
    shotsDue: z.int().describe("How many shots the next turn takes"),
    par: z.number(),
    over: z.boolean(),
    fleet: answers.fleet.or(z.null()).describe("Null until it is over"),
  })
  .meta({ id: "Hunt" });

const huntInList = huntView
  .pick({ id: true, daily: true, par: true, over: true })
  .extend({ mode: z.enum(MODES), shots: z.int() });
const score = z.object({
  shots: z.int(),
  hunts: z.int().describe("How many took that many shots"),
});

const finishers = answers.list(z.object({ player: answers.identity, shots: z.int() }));

/** One date's fleet, as one reader may see it. */
export const daily = z.object({
  date: z.string(),
  today: z.string().describe("Your own date, as far as the site can believe it"),
  par: z.number(),
  hunt: huntView.or(z.null()),
  streak: z.object({ current: z.int(), best: z.int() }),
  scores: answers.list(score),
  admiralScores: answers.list(score),
  leaders: finishers.describe("The best of those with an account"),
  people: finishers.describe("How your people did, once you have finished"),
  recent: answers.list(huntInList).describe("Your hunts of the last few weeks' fleets"),
});

export type HuntView = z.output<typeof huntView>;
export type HuntInList = z.output<typeof huntInList>;
export type Score = z.output<typeof score>;
export type Daily = z.output<typeof daily>;
