import { z } from "zod";
import {
  DIRECTIONS,
  END_REASONS,
  ORIGINS,
  PHASES,
  PLAYER_KINDS,
  PRESET_NAMES,
  type Review,
  type View,
  type ViewerEvent,
} from "@/lib/rules";
import { CHAT_ROOMS } from "./chat";
import { ERROR_STATUSES, type ErrorCode } from "./errors";
import type { StreamNotice } from "./notices";
import { rulesRecord } from "./rules-input";

// The shapes of what the API answers. They make the OpenAPI document, and tests hold every
// answer to them.

const seat = z.literal([0, 1]);
const time = z.number().describe("Epoch milliseconds");
const cell = z.string().meta({ examples: ["B7"] });
const pair = <T extends z.ZodType>(each: T): z.ZodTuple<[T, T], null> => z.tuple([each, each]);

const rules = rulesRecord.meta({ id: "Rules" });
const identity = z.object({ name: z.string(), handle: z.string(), kind: z.enum(PLAYER_KINDS) });
const fleet = z
  .array(z.object({ name: z.string(), length: z.int(), at: cell, direction: z.enum(DIRECTIONS) }))
  .meta({ id: "Fleet" });
const shots = z
  .array(
    z.object({
      cell,
      result: z.enum(["miss", "hit", "sunk"]),
      ship: z.string().optional(),
      length: z.int().optional(),
    }),
  )
  .meta({ id: "Shots" });
const turn = z
  .object({ seat, shots: z.int(), deadline: time.nullable() })
  .meta({ id: "Turn" })
  .nullable();
const outcome = z
  .object({
    winner: seat.nullable(),
    reason: z.enum(END_REASONS),
    abort: z
      .object({ cause: z.enum(["resigned", "timeout", "left"]), seats: z.array(seat) })
      .optional(),
  })
  .meta({ id: "Outcome" });
const setup = { rules, first: seat, turnSeconds: z.int().nullable() };
const readiness = { placeBy: time.nullable(), turn };
const rating = z.object({ rating: z.int(), provisional: z.boolean(), change: z.int().nullable() });

export const view = z
  .object({
    id: z.string(),
    version: z.int(),
    phase: z.enum(PHASES),
    ...setup,
    ...readiness,
    origin: z.enum(ORIGINS),
    listed: z.boolean(),
    rated: z.boolean(),
    ratings: pair(rating.nullable()).nullable(),
    series: pair(z.int()).nullable(),
    studied: z.int(),
    seat: seat.nullable(),
    inviteCode: z.string().nullable(),
    invited: identity.nullable(),
    players: pair(
      identity.extend({ ready: z.boolean(), fleet: fleet.nullable(), shots }).nullable(),
    ),
    outcome: outcome.nullable(),
    rematch: z.object({
      offeredBy: seat.nullable(),
      declinedBy: seat.nullable(),
      gameId: z.string().nullable(),
    }),
  })
  .meta({ id: "View" }) satisfies z.ZodType<View>;

function eventOf<const Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) {
  return z.object({ version: z.int(), type: z.literal(type), ...shape });
}

export const event = z
  .union([
    eventOf("created", setup),
    eventOf("joined", { player: identity.nullable(), ...readiness }),
    eventOf("placed", { seat, fleet: fleet.nullable(), ...readiness }),
    eventOf("withdrew", { seat }),
    eventOf("clock_started", readiness),
    eventOf("fired", {
      seat,
      shots,
      turn,
      outcome: outcome.optional(),
      fleets: pair(fleet).optional(),
    }),
    eventOf("ended", { outcome, fleets: pair(fleet).nullable() }),
    eventOf("rematch_offered", { seat }),
    eventOf("rematch_declined", { seat }),
    eventOf("rematch_started", {
      rematchId: z.string().describe("Empty if you may not follow the rematch"),
    }),
  ])
  .meta({ id: "Event" }) satisfies z.ZodType<ViewerEvent>;

export const notice = z
  .union([
    z.object({
      type: z.literal("challenge"),
      gameId: z.string(),
      inviteCode: z.string(),
      challenger: identity,
      rules,
      turnSeconds: setup.turnSeconds,
      rated: z.boolean(),
    }),
    z.object({ type: z.literal("game_start"), gameId: z.string(), seat }),
    z.object({ type: z.literal(["challenge_closed", "game_end"]), gameId: z.string() }),
  ])
  .meta({ id: "Notice" }) satisfies z.ZodType<StreamNotice>;

export const nothing = z.object({});
export const user = z.object({ user: identity.extend({ id: z.string() }).meta({ id: "User" }) });
export const token = z.object({ token: z.string().describe("Shown only this once") });
export const recoveryCode = z.object({ recoveryCode: z.string() });
export const views = z.object({ items: z.array(view), number: z.int(), hasMore: z.boolean() });

export const queueStatus = z
  .object({
    gameId: z.string().nullable(),
    waiting: z.boolean(),
    others: z.int(),
    othersOnline: z.int(),
  })
  .meta({ id: "QueueStatus" });

export const messages = z.object({
  messages: z.array(
    identity.extend({ room: z.enum(CHAT_ROOMS), number: z.int(), text: z.string(), sentAt: time }),
  ),
});

export const runningGames = z.object({
  games: z.array(
    z.object({
      id: z.string(),
      phase: z.enum(PHASES),
      mode: z.enum([...PRESET_NAMES, "custom"]),
      turnSeconds: setup.turnSeconds,
      opponent: identity.nullable(),
      yourMove: z.boolean(),
    }),
  ),
});

export const gameFile = z.object({
  format: z.literal("battleship-game"),
  formatVersion: z.literal(1),
  id: z.string(),
  ...setup,
  players: pair(identity.omit({ handle: true }).extend({ fleet: fleet.nullable() }).nullable()),
  moves: z.array(z.object({ seat, shots })),
  outcome,
});

const performance = z.object({
  shots: z.int(),
  hits: z.int(),
  expectedHits: z.number(),
  luck: z.number(),
  quality: z.number().nullable(),
  wasted: z.int(),
});

export const review = z
  .object({
    moves: z.array(
      z.object({
        seat,
        shots: z.array(
          shots.element.extend({ chance: z.number(), quality: z.number(), wasted: z.boolean() }),
        ),
        chances: z
          .array(z.number().nullable())
          .describe("By cell, in reading order; null if tried"),
        exact: z.boolean(),
        hunting: z.boolean(),
      }),
    ),
    players: pair(performance),
    moments: z.array(
      z.object({
        move: z.int(),
        seat,
        kind: z.enum(["lucky", "unlucky", "wasted", "mistake", "lead"]),
        text: z.string(),
      }),
    ),
  })
  .meta({ id: "Review" }) satisfies z.ZodType<Review>;

export const reviewProgress = z.object({ progress: z.number(), ahead: z.int() });

export const botsOnline = z.object({ bots: z.array(identity) });

export const ownBots = z.object({
  bots: z.array(
    identity.extend({
      tokens: z.array(z.object({ id: z.string(), label: z.string(), createdAt: time })),
    }),
  ),
});

export const failure = z
  .object({
    error: z.object({
      code: z.enum(Object.keys(ERROR_STATUSES) as ErrorCode[]),
      message: z.string(),
      field: z.string().optional(),
      retryAfter: z.int().optional(),
    }),
  })
  .meta({ id: "Failure" });
