import { z } from "zod";
import type { Rules, Seat, ShipRecord, ShotRecord } from "@/lib/rules";
import { DIRECTIONS, END_REASONS, MODES, PHASES, SHOT_RESULTS, WEAPONS } from "@/lib/rules";
import { ERROR_STATUSES, type ErrorCode, type Failure } from "./errors";
import type { GameFile } from "./game-file";
import { PLAYER_KINDS } from "./players";
import { rulesRecord } from "./rules-input";
import type { Page, RunningGame } from "./site";
import { ORIGINS, UNRATED_REASONS, type View, type ViewerEvent } from "./view";

// The shapes of answers that the game and several features share. They make the OpenAPI document
// and the browser's types, and tests hold every answer to them.

// Of a literal with several values, the document would list only the first.
export const seat: z.ZodType<Seat> = z.union([0, 1, 2, 3, 4, 5].map((each) => z.literal(each)));
export const time = z.number().describe("Epoch milliseconds");
const cell = z.string().meta({ examples: ["B7"] });
export const list = <T extends z.ZodType>(each: T): z.ZodReadonly<z.ZodArray<T>> =>
  z.array(each).readonly();
/** A tuple, since released documents name seats 0 and 1. */
export const bySeat = <T extends z.ZodType>(each: T): z.ZodTuple<[T, T], T> =>
  z.tuple([each, each], each);

// Not the strict schema of requests, since an answer may gain fields.
const shape = list(z.string()).optional();
const shipKind = z.object({ name: z.string(), length: z.int(), shape });
const weapons = z.object({ bomb: z.int(), torpedo: z.int(), radar: z.int() });
const sightings = z.array(z.object({ cell, ship: z.boolean(), target: seat.optional() }));
export const strike = z.object({
  weapon: z.enum(WEAPONS),
  cell,
  direction: z.enum(DIRECTIONS).optional(),
});
const tally = z.object({
  hits: z.int(),
  sunk: list(z.string()).describe("By name, in fleet order"),
  sunkKinds: list(shipKind)
    .optional()
    .describe("Only when different ships share one of those names"),
});
/** The fields of a move that used a weapon, or was counted. */
export const moveReport = strike.extend({ sightings, ...tally.shape }).partial().shape;
export const turnRecord = tally.extend({ cells: list(cell), weapon: z.enum(WEAPONS).optional() });
export const rules: z.ZodType<Rules> = z
  .object({
    ...rulesRecord.shape,
    land: z.array(cell).optional(),
    fleet: z.array(shipKind),
    weapons,
  })
  .meta({ id: "Rules" });
const person = z.object({ name: z.string(), handle: z.string(), kind: z.enum(PLAYER_KINDS) });

export const identity = person.extend({
  flag: z.int().describe("Stands for an emblem and its colour"),
});
// `.nullable()` on a named schema would make it nullable everywhere in the document.
export const fleet: z.ZodType<readonly ShipRecord[]> = z
  .array(shipKind.extend({ at: cell, direction: z.enum(DIRECTIONS), cells: z.array(cell) }))
  .meta({ id: "Fleet" });
export const shot = z.object({
  cell,
  result: z.enum(SHOT_RESULTS),
  ship: z.string().optional(),
  length: z.int().optional(),
  shape,
  target: seat.optional().describe("At a table"),
});
export const shots: z.ZodType<readonly ShotRecord[]> = z.array(shot).meta({ id: "Shots" });
const turn = z
  .object({
    seat,
    shots: z.int().describe("How many cells to send"),
    deadline: time.nullable(),
    standIn: seat.optional().describe("Who takes the turn of a team-mate who has left"),
  })
  .meta({ id: "Turn" })
  .or(z.null());
const cause = z.enum(["resigned", "timeout", "left"]);
const outcome = z
  .object({
    winner: seat.nullable(),
    reason: z.enum(END_REASONS),
    abort: z
      .object({ cause, seats: z.array(seat) })
      .optional()
      .describe("In an aborted game, who resigned, left or ran out of time"),
    places: z.array(z.int()).optional().describe("At a table, by seat"),
    points: z.array(z.int()).optional(),
  })
  .meta({ id: "Outcome" });
const seating = {
  first: seat,
  seats: z.int().optional().describe("Only at a table"),
  teams: z.boolean().optional(),
  handicap: z.array(z.int()).optional(),
};
export const setup = { rules, turnSeconds: z.int().nullable(), ...seating };
const rematchAnswers = { wanted: z.array(seat).optional(), declined: z.array(seat).optional() };
const readiness = {
  placeBy: time.nullable().describe("The deadline for fleets in a timed game"),
  turn,
};
const rating = z.object({ rating: z.int(), provisional: z.boolean(), change: z.int().nullable() });

export const view: z.ZodType<View> = z
  .object({
    id: z.string(),
    version: z.int(),
    phase: z.enum(PHASES),
    ...setup,
    ...readiness,
    origin: z.enum(ORIGINS),
    listed: z.boolean().describe("Whether it is in the public lists"),
    rated: z.boolean(),
    ratings: bySeat(rating.nullable()).nullable().describe("By seat, in a rated game"),
    whyUnrated: z
      .enum(UNRATED_REASONS)
      .nullable()
      .describe("Why a rated game moves no rating after all"),
    series: bySeat(z.int()).nullable().describe("Each seat's earlier wins in a run of rematches"),
    studied: z.int().describe("How many of your earlier fleets Admiral has studied"),
    tournamentId: z
      .string()
      .nullable()
      .describe("Null outside a tournament, and for a stranger to an unlisted one"),
    countsUntil: time.nullable().describe("In an arena, the game counts only if it ends by then"),
    seat: seat.nullable().describe("Yours, counted from 0. Null for a spectator."),
    inviteCode: z
      .string()
      .nullable()
      .describe("For those who are seated, while a seat is free. The link is /join/CODE."),
    invited: identity.nullable().describe("The one player who may accept a challenge"),
    players: bySeat(
      identity
        .extend({
          ready: z.boolean().describe("Whether they have placed their fleet"),
          fleet: fleet.or(z.null()).describe("A rival's is null until the game has a winner"),
          shots: shots.describe("What they have fired"),
          turns: list(turnRecord.extend({ target: seat, version: z.int().optional() })).describe(
            "The same shots, turn by turn",
          ),
          weapons: weapons.describe("How many of each they have left"),
          sightings: sightings.describe("Each cell that their radars have shown"),
          points: z.int(),
          left: cause.optional(),
        })
        .nullable()
        .describe("Null for an empty seat"),
    ),
    outcome: outcome.or(z.null()),
    rematch: z.object({
      offeredBy: seat.nullable(),
      declinedBy: seat.nullable(),
      ...rematchAnswers,
      gameId: z.string().nullable().describe("The rematch, once it has begun"),
    }),
  })
  .meta({ id: "View" });

function eventOf<const Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) {
  return z.object({ version: z.int(), type: z.literal(type), ...shape });
}

export const event: z.ZodType<ViewerEvent> = z
  .union([
    eventOf("created", setup),
    eventOf("joined", {
      seat,
      player: identity.nullable(),
      waiting: z.literal(true).optional().describe("A seat is still free"),
      ...readiness,
    }),
    eventOf("reseated", {
      from: z.array(seat.nullable()).describe("The earlier seat of each player"),
      ...seating,
      ...readiness,
    }),
    eventOf("left", { seats: z.array(seat), cause, ...readiness }),
    eventOf("placed", { seat, fleet: fleet.or(z.null()), ...readiness }),
    eventOf("withdrew", { seat }),
    eventOf("clock_started", readiness),
    eventOf("fired", {
      seat,
      target: seat.optional(),
      shots,
      turn,
      ...moveReport,
      outcome: outcome.optional(),
      fleets: bySeat(fleet).optional(),
      at: time.optional().describe("When, in epoch milliseconds. Older games do not say."),
    }),
    eventOf("ended", { outcome, fleets: bySeat(fleet).nullable() }),
    eventOf("rematch_offered", { seat, ...rematchAnswers }),
    eventOf("rematch_declined", { seat, ...rematchAnswers }),
    eventOf("rematch_started", {
      wanted: rematchAnswers.wanted,
      rematchId: z.string().describe("Empty if you may not follow the rematch"),
    }),
  ])
  .meta({ id: "Event" });

export const nothing = z.object({});
export const user = z.object({
  user: person
    .extend({ id: z.string(), flag: z.int().nullable().describe("Null until an emblem is chosen") })
    .meta({ id: "User" }),
});
export const token = z.object({ token: z.string().describe("Shown only this once") });
export const runningGames: z.ZodType<{ games: readonly RunningGame[] }> = z.object({
  games: z.array(
    z.object({
      id: z.string(),
      phase: z.enum(PHASES),
      mode: z.enum(MODES),
      turnSeconds: setup.turnSeconds,
      opponent: identity.nullable(),
      others: z.int().describe("How many others are seated"),
      yourMove: z.boolean(),
      deadline: time.nullable(),
    }),
  ),
});

export const gameFile: z.ZodType<GameFile> = z.object({
  format: z.literal("battleship-game"),
  formatVersion: z.union([z.literal(1), z.literal(2)]),
  id: z.string(),
  ...setup,
  players: bySeat(
    person
      .omit({ handle: true })
      .extend({ fleet: fleet.or(z.null()) })
      .nullable(),
  ),
  moves: z.array(z.object({ seat, target: seat.optional(), shots, ...moveReport })),
  outcome,
  departures: list(
    z.object({
      seats: list(seat),
      cause,
      afterMoves: z.int(),
    }),
  )
    .optional()
    .describe("At a table, those who left while the others played on"),
});

export const failure: z.ZodType<Failure> = z
  .object({
    error: z.object({
      code: z.enum(Object.keys(ERROR_STATUSES) as ErrorCode[]),
      message: z.string(),
      field: z.string().optional(),
      retryAfter: z.int().optional(),
      requestId: z.string().optional(),
      params: z
        .record(z.string(), z.union([z.string(), z.number()]))
        .optional()
        .describe("Only with the header Prefer: params"),
    }),
  })
  .meta({ id: "Failure" });

export function pageOf<Item>(item: z.ZodType<Item>): z.ZodType<Page<Item>> {
  return z.object({ items: z.array(item), number: z.int(), hasMore: z.boolean() });
}

export const playerExport = z.looseObject({
  format: z.literal("battleship-player"),
  formatVersion: z.literal(1),
});
