import { z } from "zod";
import { DIRECTIONS, LEVELS, LIMITS, parseCell } from "@/lib/rules";
import { CHAT_ROOMS, whyNotChat } from "./chat";
import { presetName, rulesInput } from "./rules-input";
import { line, wholeNumber } from "./text";

const NOT_A_CELL = 'must be a row letter and a column number, such as "B7"';

export const cell = z.string(NOT_A_CELL).transform((text, context) => {
  const point = parseCell(text);
  if (!point) context.addIssue({ code: "custom", message: NOT_A_CELL });
  return point ?? z.NEVER;
});

export const version = wholeNumber({ min: 0, max: 1_000_000 });

export const plainCommand = z.object({ commandId: line(1, 100).optional() });

export const fleetCommand = plainCommand
  .extend({
    ships: z.array(z.object({ at: cell, direction: z.enum(DIRECTIONS) })).optional(),
    random: z.boolean().optional(),
  })
  .refine(
    ({ ships, random }) => Boolean(ships) !== Boolean(random),
    'must have either "ships" or "random": true',
  );

export const shotsCommand = plainCommand.extend({
  cells: z.array(cell),
  version: version.optional(),
});

export const resignCommand = plainCommand.extend({ abortOnly: z.boolean().optional() });

/** What a seated player can do. The socket takes these as they are, and HTTP has a route each. */
export const playerCommand = z.discriminatedUnion("type", [
  fleetCommand.safeExtend({ type: z.literal("place") }),
  shotsCommand.extend({ type: z.literal("fire") }),
  resignCommand.extend({ type: z.literal("resign") }),
  plainCommand.extend({
    type: z.enum(["withdraw", "claim", "rematch", "decline_rematch"]),
  }),
]);

export const newGame = plainCommand.extend({
  rules: rulesInput.prefault("classic"),
  opponent: z.union(
    [z.literal("invite"), z.object({ computer: z.enum(LEVELS) }), z.object({ user: line(1, 40) })],
    'must be "invite", {"computer": LEVEL} or {"user": NAME}',
  ),
  first: z.enum(["me", "opponent", "random"]).default("random"),
  turnSeconds: wholeNumber(LIMITS.turnSeconds).nullable().default(null),
  listed: z.boolean().default(false),
  rated: z.boolean().default(false),
});

export const queueRequest = plainCommand.extend({ rules: presetName.default("classic") });

export const chatQuery = z.object({ room: z.enum(CHAT_ROOMS).optional() });

export const chatCommand = plainCommand.extend({
  ...chatQuery.shape,
  text: z.string().superRefine((text, context) => {
    const message = whyNotChat(text);
    if (message) context.addIssue({ code: "custom", message });
  }),
});

export const pageNumber = z.coerce.number<string>().pipe(wholeNumber({ min: 1, max: 100_000 }));
export const pageQuery = z.object({ page: pageNumber.default(1) });

export type ChatCommand = z.output<typeof chatCommand>;
export type PlayerCommand = z.output<typeof playerCommand>;
export type PlayerCommandInput = z.input<typeof playerCommand>;
export type NewGame = z.output<typeof newGame>;
export type NewGameInput = z.input<typeof newGame>;
