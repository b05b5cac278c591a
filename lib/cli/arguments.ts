import { InvalidArgumentError } from "commander";
import { playsQuery } from "@/lib/protocol/commands";
import { problemOf } from "@/lib/protocol/errors";
import { explain } from "@/lib/protocol/explain";
import { LEVELS, type Level } from "@/lib/protocol/levels";
import { rulesInput } from "@/lib/protocol/rules-input";
import type { Extra, PresetName } from "@/lib/rules";
import { EXTRAS, LIMITS, PRESET_NAMES, type Rules, whyUnplayable } from "@/lib/rules";
import { inEnglish } from "@/lib/words/english";
import type { Contestant } from "./contestant";

export function parseRules(text: string): Rules {
  const input = text.trimStart().startsWith("{") ? parseJson(text) : text.toLowerCase();
  const parsed = rulesInput.safeParse(input);
  if (!parsed.success) {
    throw new InvalidArgumentError(
      inEnglish(explain(parsed.error, input)).replace("The request", "It"),
    );
  }
  const refusal = whyUnplayable(parsed.data);
  if (refusal) throw new InvalidArgumentError(inEnglish(problemOf(refusal)));
  return parsed.data;
}

export function parseLevel(text: string): Level {
  const level = LEVELS.find((each) => each === text.trim().toLowerCase());
  if (!level) throw new InvalidArgumentError(`A level is one of ${LEVELS.join(", ")}.`);
  return level;
}

export function parseLevels(text: string): Level[] {
  const levels = text.split(",").map(parseLevel);
  if (levels.length < LIMITS.seats.min || levels.length > LIMITS.seats.max)
    throw new InvalidArgumentError(
      "Give two levels, as in cadet,captain, or up to six for a table.",
    );
  return levels;
}

export function wholeNumberIn(min: number, max: number): (text: string) => number {
  return (text) => {
    const number = /^\d+$/.test(text) ? Number(text) : Number.NaN;
    if (number >= min && number <= max) return number;
    throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`);
  };
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new InvalidArgumentError(`It is not valid JSON. Try '{"rows": 8, "shots": 2}'.`);
  }
}

export function parsePreset(text: string): PresetName {
  const preset = PRESET_NAMES.find((name) => name === text.trim().toLowerCase());
  if (!preset)
    throw new InvalidArgumentError(`There is a ladder for each of ${PRESET_NAMES.join(", ")}.`);
  return preset;
}

export function parseCommand(text: string): string {
  if (text.trim() === "")
    throw new InvalidArgumentError('Give a command, as in "python3 hunter.py".');
  return text.trim();
}

/** Whatever is not a level's name is a command. */
export function parseContestant(text: string): Contestant {
  const level = LEVELS.find((each) => each === text.trim().toLowerCase());
  if (level) return { level };
  // Otherwise a mistyped level would be noticed only after the first player's whole run.
  if (/^[a-z]+$/i.test(text.trim()))
    throw new InvalidArgumentError(
      `Give one of ${LEVELS.join(", ")}, or a command such as "python3 hunter.py" or ./hunter.`,
    );
  return { program: parseCommand(text) };
}

const LONGEST_TIMEOUT = 3_600;

export function parseSeconds(text: string): number {
  const seconds = Number(text);
  if (seconds > 0 && seconds <= LONGEST_TIMEOUT) return seconds;
  throw new InvalidArgumentError(
    `It must be a number of seconds, above 0 and up to ${LONGEST_TIMEOUT}.`,
  );
}

/** The address of any of a site's pages will do. */
export function parseOrigin(text: string): string {
  const address = text.trim();
  if (/^https?:\/\//i.test(address) && URL.canParse(address)) return new URL(address).origin;
  throw new InvalidArgumentError(
    "It must begin with http:// or https://, as in http://localhost:3000.",
  );
}

export function parseExtras(plays: string): Extra[] {
  const extras = playsQuery.safeParse({ plays }).data?.plays;
  if (extras && !extras.includes("seats")) return extras;
  throw new InvalidArgumentError(
    `It must list some of ${EXTRAS_FOR_TWO.join(", ")}, with commas between them.`,
  );
}

export const EXTRAS_FOR_TWO = EXTRAS.filter((extra) => extra !== "seats");
