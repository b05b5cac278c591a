import { z } from "zod";
import {
  ANNOUNCEMENTS,
  DAY_SECONDS,
  LIMITS,
  PRESET_NAMES,
  PRESETS,
  type Rules,
  SPACINGS,
} from "@/lib/rules";
import { newShipName } from "./names";
import { label, wholeNumber } from "./text";

export const presetName = z.enum(PRESET_NAMES);

const shipKind = z.strictObject({
  name: label(LIMITS.shipName.min, LIMITS.shipName.max),
  length: wholeNumber({ min: 1, max: LIMITS.side.max }),
});

function fleetOf<Kind extends z.ZodType>(kind: Kind): z.ZodArray<Kind> {
  const { min, max } = LIMITS.ships;
  const size = `must list ${min} to ${max} ships`;
  return z.array(kind).min(min, size).max(max, size);
}

const newFleet = fleetOf(
  shipKind.extend({ name: newShipName(LIMITS.shipName.min, LIMITS.shipName.max) }),
);

const weaponCount = wholeNumber(LIMITS.weapons).default(0);
export const armoury = z.strictObject({
  bomb: weaponCount,
  torpedo: weaponCount,
  radar: weaponCount,
});

export const rulesRecord = z.strictObject({
  rows: wholeNumber(LIMITS.side),
  columns: wholeNumber(LIMITS.side),
  fleet: fleetOf(shipKind),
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
