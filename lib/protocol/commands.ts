import { z } from "zod";
import type { Placement, Point } from "@/lib/rules";
import { DIRECTIONS, EXTRAS, LIMITS, parseCell, WEAPONS } from "@/lib/rules";
import { LEVELS } from "./levels";
import { line, wholeNumber } from "./text";

const NOT_A_CELL = 'must be a row letter and a column number, such as "B7"';

export const cell = z.string(NOT_A_CELL).transform((text, context) => {
  const point = parseCell(text);
  if (!point) context.addIssue({ code: "custom", message: NOT_A_CELL });
  return point ?? z.NEVER;
});

const FIRST_DAY = "2000-01-01";
const NOT_A_DAY = `must be a date from ${FIRST_DAY} on, such as "2026-12-25"`;

export const day = z.iso.date(NOT_A_DAY).refine((date) => date >= FIRST_DAY, NOT_A_DAY);

const VERSIONS = { min: 0, max: 1_000_000 };
export const version = wholeNumber(VERSIONS);

export const plainCommand = z.object({ commandId: line(1, 100).optional() });

const placement = z
  .object({
    at: cell.optional().describe("A straight ship's stern"),
    direction: z.enum(DIRECTIONS).optional(),
    cells: z
      .array(cell)
      .max(LIMITS.side.max)
      .optional()
      .describe("In place of those two, for any ship"),
  })
  .transform(({ at, direction, cells }, context): Placement => {
    // A ship from a view has all three, and a program that moves a straight one may change only these two.
    if (at && direction && !(cells && isBent(cells))) return { at, direction };
    if (cells) return { points: cells, direction };
    context.addIssue({
      code: "custom",
      path: [at ? "direction" : "at"],
      message: 'is missing. A ship needs "at" and "direction", or "cells"',
    });
    return z.NEVER;
  });

function isBent(points: readonly Point[]): boolean {
  return (
    new Set(points.map(({ row }) => row)).size > 1 &&
    new Set(points.map(({ column }) => column)).size > 1
  );
}

export const placements = z.array(placement);

export const fleetCommand = plainCommand
  .extend({
    ships: placements.optional(),
    random: z.boolean().optional(),
  })
  .refine(
    ({ ships, random }) => Boolean(ships) !== Boolean(random),
    'must have either "ships" or "random": true',
  );

const SEATS = { min: 0, max: LIMITS.seats.max - 1 };
export const seat = wholeNumber(SEATS);
export const handicap = wholeNumber(LIMITS.handicap);

export const shotsCommand = plainCommand.extend({
  cells: z.array(cell),
  target: seat
    .nullish()
    .describe("At a table, the rival's seat. Needed while more than one is afloat."),
  weapon: z.enum(WEAPONS).nullish().describe("Takes the whole turn, and one cell"),
  direction: z.enum(DIRECTIONS).nullish().describe("The way that a torpedo runs"),
  version: version.optional(),
});

export const resignCommand = plainCommand.extend({ abortOnly: z.boolean().optional() });

export const rematchCommand = plainCommand.extend({
  now: z.boolean().optional().describe("At a table, begins it without those who have not answered"),
});
export const computerCommand = plainCommand.extend({ level: z.enum(LEVELS) });
export const seatCommand = plainCommand.extend({
  swapWith: seat.optional().describe("Another seat, taken or empty"),
  handicap: handicap.optional(),
});
export const seatInPath = z.object({ seat: z.string().transform(Number).pipe(seat) });

/** What a seated player can do. The socket takes these as they are, and HTTP has a route each. */
export const playerCommand = z.discriminatedUnion("type", [
  fleetCommand.safeExtend({ type: z.literal("place") }),
  shotsCommand.extend({ type: z.literal("fire") }),
  resignCommand.extend({ type: z.literal("resign") }),
  rematchCommand.extend({ type: z.literal("rematch") }),
  computerCommand.extend({ type: z.literal("add_computer") }),
  seatCommand.extend({ type: z.literal("change_seat"), seat }),
  plainCommand.extend({ type: z.literal("empty_seat"), seat }),
  plainCommand.extend({
    type: z.enum(["withdraw", "claim", "decline_rematch", "start"]),
  }),
]);

/** A query string is all text, but the OpenAPI document gives the type that it is read as. */
function describedAsInteger({ min, max }: { min: number; max: number }): z.core.GlobalMeta {
  return { type: "integer", minimum: min, maximum: max };
}

const PAGES = { min: 1, max: 100_000 };

export const pageNumber = z.coerce
  .number<string>()
  .pipe(wholeNumber(PAGES))
  .meta(describedAsInteger(PAGES));
export const afterVersion = z
  .string()
  .transform(Number)
  .pipe(version)
  .meta(describedAsInteger(VERSIONS));

export type PlayerCommand = z.output<typeof playerCommand>;
export type PlayerCommandInput = z.input<typeof playerCommand>;

const NOT_EXTRAS = `must list some of ${EXTRAS.join(", ")}, with commas between them`;
export const playsQuery = z.object({
  plays: z
    .string()
    .transform((text) =>
      text
        .toLowerCase()
        .split(/[\s,]+/)
        .filter(Boolean),
    )
    .refine((names) => names.every((name) => EXTRAS.some((extra) => extra === name)), NOT_EXTRAS)
    .transform((names) => EXTRAS.filter((extra) => names.includes(extra)))
    .optional()
    .describe(`Which of ${EXTRAS.join(", ")} you can play. A bot's last list is remembered.`),
});

const NOT_A_ZONE = 'must be a time zone such as "Europe/Berlin"';

/** An IANA name. An offset would not follow summer time. */
export const timeZone = z.string(NOT_A_ZONE).refine(isTimeZone, NOT_A_ZONE);

function isTimeZone(name: string): boolean {
  try {
    return /^[a-z]/i.test(
      new Intl.DateTimeFormat("en", { timeZone: name }).resolvedOptions().timeZone,
    );
  } catch {
    return false;
  }
}
