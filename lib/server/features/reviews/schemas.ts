import { z } from "zod";
import * as answers from "@/lib/protocol/answers";
import {
  GRADES,
  LESSON_KINDS,
  NO_ROOM_CAUSES,
  type Review,
  type ReviewProgress,
} from "@/lib/protocol/review";

const cells = z.array(z.string());
const advice = { kind: z.enum(LESSON_KINDS), better: cells };
const text = z.string().describe("In English");

const prospect = answers.strike.extend({
  gain: z.number().describe("The ordinary shots that it stands in for"),
});

const lesson = z.object({
  ...advice,
  strike: prospect.optional(),
  grades: z.string().optional().describe("With `strike`, that weapon's grade by cell"),
  move: z.int(),
  cell: z.string(),
  times: z.int(),
  text,
});

const performance = z.object({
  shots: z.int(),
  hits: z.int(),
  expectedHits: z.number(),
  luck: z.number(),
  quality: z.number().nullable(),
  wasted: z.int(),
  lessons: z.array(lesson).describe("The most useful first"),
});

const shot = answers.shot.extend({
  chance: z.number(),
  quality: z.number(),
  wasted: z.boolean(),
  grade: z.enum(GRADES),
  fault: z
    .object({
      ...advice,
      kind: advice.kind.exclude(["weapon", "unused"]),
      clues: cells,
      smallest: z.int(),
      why: z.enum(NO_ROOM_CAUSES).optional(),
    })
    .optional(),
});

const move = z.object({
  seat: answers.seat,
  target: answers.seat.optional(),
  betterRival: z
    .object({ target: answers.seat, cell: z.string(), chance: z.number(), share: z.number() })
    .optional()
    .describe("At a table, a rival whose board promised more"),
  shots: z.array(shot),
  ...answers.moveReport,
  verdict: z
    .object({ grade: z.enum(GRADES), quality: z.number(), gain: z.number(), best: prospect })
    .optional(),
  chances: z.array(z.number().nullable()).describe("By cell, in reading order; null if tried"),
  grades: z.string().describe("By cell, the first letter of a shot's grade there; - if tried"),
  exact: z.boolean(),
  hunting: z.boolean(),
  deduced: z
    .object({ hits: cells, misses: cells, sure: cells })
    .optional()
    .describe("Under counts, what could have been worked out before this move"),
});

const shotFacts = z.object({
  cell: z.string(),
  chance: z.number(),
  exact: z.boolean(),
});

const place = z.object({ move: z.int(), seat: answers.seat, text });

const moment = z.union([
  place.extend({ kind: z.enum(["lucky", "unlucky", "wasted"]), params: shotFacts }),
  place.extend({
    kind: z.literal("mistake"),
    params: shotFacts.extend({ betterCell: z.string(), betterChance: z.number() }),
  }),
  place.extend({
    kind: z.literal("lead"),
    params: z.object({ hits: z.int(), otherHits: z.int() }),
  }),
]);

const par = z.object({ cadet: z.number(), captain: z.number(), admiral: z.number() });

export const reviewAnswer: z.ZodType<Review> = z
  .object({
    moves: z.array(move),
    players: answers.bySeat(performance),
    moments: z.array(moment),
    pars: answers
      .bySeat(par.nullable())
      .describe(
        "The mean shots, or with weapons turns, that each level needs for each seat's own fleet",
      ),
    typicalPar: z.number().nullable().describe("Admiral's mean over random fleets"),
  })
  .meta({ id: "Review" });

export const progressAnswer: z.ZodType<ReviewProgress> = z.object({
  progress: z.number(),
  ahead: z.int(),
});

export const reviewQuery = z.object({
  hurry: z
    .enum(["yes", "no"])
    .default("yes")
    .describe(
      "With no, it waits behind other reviews, may lack pars, and must be asked for every 15 s",
    ),
});
