import { z } from "zod";
import { formatCell, isWithin } from "@/lib/rules";
import { type Refused, refused } from "@/lib/server/platform/refused";
import { type ClientReport, MATCH_RULES } from "./match";
import type { Exchange } from "./protocol";

// What the two dialects have in common.

const SHIP_NAMES = MATCH_RULES.fleet.map((kind) => kind.name);
const NOT_AN_ID = "must be the number that /new_game gave";

export const matchId = z
  .union([z.number(), z.string().regex(/^\d+$/).transform(Number)], NOT_AN_ID)
  .pipe(z.int(NOT_AN_ID).min(0, NOT_AN_ID));

const WORDS_FOR_NONE = ["", "none", "null", "nil", "false"];

/** Languages write "none" as null, false, 0, an empty list, table or text, or their word for it. */
function isNone(value: unknown): boolean {
  if (typeof value === "string") return WORDS_FOR_NONE.includes(value.trim().toLowerCase());
  return !value || (typeof value === "object" && Object.keys(value).length === 0);
}

export function orNone<T>(schema: z.ZodType<T>): z.ZodType<T | null | undefined> {
  return z.preprocess((given) => (isNone(given) ? null : given), schema.nullable()).optional();
}

/** C and Perl have only numbers for truth, and Lisp's false is its empty list. */
export const truth = z.preprocess(
  (given) =>
    given !== undefined && typeof given !== "string" && isNone(given)
      ? false
      : given === 1 || given,
  z.boolean(),
);

export const sunk = orNone(
  z
    .string(`must be null or one of ${SHIP_NAMES.join(", ")}`)
    .trim()
    .toLowerCase()
    .refine((name) => SHIP_NAMES.includes(name), {
      error: ({ input }) => `is "${input}", but must be null or one of ${SHIP_NAMES.join(", ")}`,
    }),
).transform((name) => name ?? null);

export function requireOnBoard(point: ClientReport["move"], field: string): void {
  if (!point || isWithin(MATCH_RULES, point)) return;
  throw refused("cell_off_board", { why: "in_match", cell: formatCell(point) }, { field });
}

export function missing(field: string, wanted: string): Refused {
  return refused("invalid_request", { why: "missing_field", rule: `must ${wanted}` }, { field });
}

export function warningOf({ warning }: Exchange): { warning?: string } {
  return warning ? { warning } : {};
}
