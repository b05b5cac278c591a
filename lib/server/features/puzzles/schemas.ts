import { z } from "zod";
import * as answers from "@/lib/protocol/answers";
import type { Proof } from "@/lib/protocol/proof";

const cells = answers.list(z.string());
const needs = z.object({ hits: cells, ships: answers.list(z.string()) });
const proof: z.ZodType<Proof> = needs.extend({
  cell: z.string(),
  places: z.array(z.string()),
  salvoes: z.array(z.int()).optional(),
  split: z
    .object({ first: needs, cases: z.array(needs.extend({ ship: z.string(), place: z.string() })) })
    .optional(),
});

export const puzzleView = z.object({
  id: z.string(),
  rules: answers.rules,
  shots: answers.shots,
  turns: answers.list(answers.turnRecord).describe("The counted salvoes among those shots"),
  // The puzzle's would hint at the reasoning.
  rating: z.int().describe("Your own"),
});

export const puzzleVerdict = z.object({
  cell: z.string().describe("Your first answer"),
  right: z.boolean(),
  cells: cells.describe("All the untried cells that must hold a ship"),
  rating: z.int(),
  ratingChange: z.int(),
  puzzleRating: z.int(),
  proof: proof.describe("For your cell if it is sure, and otherwise for the simplest"),
  counterexample: answers.fleet
    .or(z.null())
    .describe("A fleet that fits every shot, and leaves your cell empty"),
});

export type PuzzleView = z.output<typeof puzzleView>;
export type PuzzleVerdict = z.output<typeof puzzleVerdict>;
