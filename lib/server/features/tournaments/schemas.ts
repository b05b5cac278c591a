import { z } from "zod";
import * as answers from "@/lib/protocol/answers";
import { ADMISSIONS, FORMATS, STANDING_STATES, TOURNAMENT_PHASES, VERDICTS } from "./protocol";

export const tournamentSummary = z.object({
  id: z.string(),
  name: z.string(),
  format: z.enum(FORMATS),
  phase: z.enum(TOURNAMENT_PHASES),
  cancelled: z.boolean(),
  organiser: answers.identity,
  rules: answers.rules,
  turnSeconds: answers.setup.turnSeconds,
  games: z.int(),
  minutes: z.int().nullable(),
  entrants: z.enum(ADMISSIONS),
  listed: z.boolean(),
  rated: z.boolean(),
  startsAt: answers.time.nullable(),
  entrantCount: z.int(),
  group: z.string().nullable().describe("The id of the group that alone sees it"),
  repeat: z.object({ every: z.literal("week"), timeZone: z.string() }).nullable(),
});

const standing = answers.identity.extend({
  rank: z.int().describe("Those who cannot be told apart share one"),
  points: z.int(),
  wins: z.int(),
  losses: z.int(),
  awarded: z.int().describe("Games won by a bye, a forfeit or the organiser's call"),
  bonus: z.int().describe("An arena's points for wins in a row"),
  medal: z.int().nullable().describe("1, 2 or 3, once the tournament is finished"),
  state: z.enum(STANDING_STATES),
});

const pairingView = z.object({
  number: z.int(),
  round: z.int(),
  place: z.int().describe("In a knockout, counted from 0 at the top of its round"),
  players: z.tuple([z.string(), z.string().nullable()]).readonly(),
  gameIds: answers.list(z.string()),
  runningGameId: z.string().nullable(),
  wins: z.tuple([z.int(), z.int()]).readonly(),
  verdict: z.enum(VERDICTS).or(z.null()),
  winner: z.string().nullable(),
});

export const tournamentView = tournamentSummary
  .extend({
    version: z.int(),
    endsAt: answers.time.nullable(),
    standings: answers.list(standing),
    turnedAway: answers.list(z.string()).describe("The handles of those removed before the start"),
    pairings: answers.list(pairingView),
  })
  .meta({ id: "Tournament" });

export type TournamentSummary = z.output<typeof tournamentSummary>;
export type Standing = z.output<typeof standing>;
export type PairingView = z.output<typeof pairingView>;
export type TournamentView = z.output<typeof tournamentView>;
