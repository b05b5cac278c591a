import { z } from "zod";
import * as answers from "@/lib/protocol/answers";

const dayFigures = z.object({
  date: z.string().describe("In UTC"),
  games: z.int(),
  players: z.int().describe("People and bots with a seat in those games"),
  newPlayers: z.int(),
});

export const overview = z.object({
  version: z.string(),
  online: z.int(),
  databaseBytes: z.number(),
  lastBackupAt: answers.time.nullable(),
  restartAt: answers.time.nullable(),
  days: answers.list(dayFigures).describe("Today comes first"),
});

export type DayFigures = z.output<typeof dayFigures>;
export type Overview = z.output<typeof overview>;
