import { InvalidArgumentError } from "commander";
import { problemOf } from "@/lib/protocol/errors";
import { explain } from "@/lib/protocol/explain";
import { LEVELS, type Level } from "@/lib/protocol/levels";
import { rulesInput } from "@/lib/protocol/rules-input";
import { LIMITS, type Rules, whyUnplayable } from "@/lib/rules";
import { inEnglish } from "@/lib/words/english";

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
