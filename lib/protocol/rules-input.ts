import { z } from "zod";
import type { ShipKind } from "@/lib/rules";
import {
  ANNOUNCEMENTS,
  DAY_SECONDS,
  formOf,
  LIMITS,
  landOn,
  outlineOf,
  PRESET_NAMES,
  PRESETS,
  type Rules,
  SPACINGS,
} from "@/lib/rules";
import { cell } from "./commands";
import { newShipName } from "./names";
import { label, wholeNumber } from "./text";

export const presetName = z.enum(PRESET_NAMES);

const NOT_A_SHAPE = 'must be rows of X and dots, such as ["XXX", ".X."]';
const shape = z
  .array(
    z
      .string(NOT_A_SHAPE)
      .max(LIMITS.side.max, NOT_A_SHAPE)
      .regex(/^[Xx#. ]*$/, NOT_A_SHAPE),
    NOT_A_SHAPE,
  )
  .max(LIMITS.side.max, NOT_A_SHAPE)
  .refine((rows) => /[x#]/i.test(rows.join("")), NOT_A_SHAPE)
  .describe("X for each cell. It may be turned and mirrored.");

/** A shape is trimmed, and gives the length. One that is a line is just a straight ship. */
function shipKindNamed(name: z.ZodType<string, string>) {
  return z
    .strictObject({
      name,
      length: wholeNumber({ min: 1, max: LIMITS.side.max }).optional(),
      shape: shape.optional(),
    })
    .transform(({ name, length = 0, shape }, context): ShipKind => {
      const rows = shape?.map((row) => row.replace(/[x#]/g, "X"));
      const form = rows ? formOf(outlineOf({ length, shape: rows })) : { length };
      if (form.length === 0 || (length > 0 && length !== form.length)) {
        const message = rows
          ? `must be ${form.length}, the number of cells in its shape`
          : "must be given for a ship without a shape";
        context.addIssue({ code: "custom", path: ["length"], message });
      }
      return { name, ...form };
    });
}

export const land = z
  .array(cell)
  .max(LIMITS.side.max ** 2, `must list at most ${LIMITS.side.max ** 2} cells`)
  .transform((points) => landOn(points));

function fleetOf<Kind extends z.ZodType>(kind: Kind): z.ZodArray<Kind> {
  const { min, max } = LIMITS.ships;
  const size = `must list ${min} to ${max} ships`;
  return z.array(kind).min(min, size).max(max, size);
}

const { min: shortestName, max: longestName } = LIMITS.shipName;
const newFleet = fleetOf(shipKindNamed(newShipName(shortestName, longestName)));

const weaponCount = wholeNumber(LIMITS.weapons).default(0);
export const armoury = z.strictObject({
  bomb: weaponCount,
  torpedo: weaponCount,
  radar: weaponCount,
});

export const rulesRecord = z.strictObject({
  rows: wholeNumber(LIMITS.side),
  columns: wholeNumber(LIMITS.side),
  land: land.optional(),
  fleet: fleetOf(shipKindNamed(label(shortestName, longestName))),
  spacing: z.enum(SPACINGS),
  shots: z.union(
    [wholeNumber(LIMITS.shots), z.literal("afloat")],
    `must be a whole number from ${LIMITS.shots.min} to ${LIMITS.shots.max}, or "afloat"`,
  ),
  again: z.boolean(),
  announce: z.enum(ANNOUNCEMENTS),
  weapons: armoury,
});

const { turnSeconds: seconds, turnDays: days } = LIMITS;
const NOT_A_TURN = `must be a whole number from ${seconds.min} to ${seconds.max}, or ${days.min} to ${days.max} whole days in seconds`;

export const turnSeconds = z
  .int(NOT_A_TURN)
  .min(seconds.min, NOT_A_TURN)
  .max(days.max * DAY_SECONDS, NOT_A_TURN)
  .refine((time) => time <= seconds.max || time % DAY_SECONDS === 0, NOT_A_TURN)
  .describe(`Up to ${seconds.max}, or whole days`);

/** A preset's name, or a preset with some fields overridden. It reads as a full record. */
export const rulesInput = z
  .union(
    [presetName, rulesRecord.extend({ fleet: newFleet, preset: presetName }).partial()],
    `must be an object of rules or one of ${PRESET_NAMES.join(", ")}`,
  )
  .transform((input): Rules => {
    if (typeof input === "string") return PRESETS[input];
    const { preset = "classic", ...overrides } = input;
    return { ...PRESETS[preset], ...overrides };
  });
