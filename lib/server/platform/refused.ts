import type { z } from "zod";
import { type ErrorCode, type Problem, problemOf } from "@/lib/protocol/errors";
import { explain } from "@/lib/protocol/explain";
import type { Refusal } from "@/lib/rules";
import type { ErrorParams } from "@/lib/words/problems";

/** Thrown to answer a request with an error. Nothing has changed when it is. */
export class Refused extends Error {
  constructor(readonly problem: Problem) {
    super(problem.code);
  }
}

/** The parameters are checked against the code's sentence in the catalogue. */
export function refused<Code extends ErrorCode>(
  code: Code,
  params: ErrorParams<Code>,
  details: Pick<Problem, "field" | "retryAfter"> = {},
): Refused {
  return new Refused({ code, params: params as Problem["params"], ...details });
}

export function refusedByRules(refusal: Refusal): Refused {
  return new Refused(problemOf(refusal));
}

export function parse<T>(schema: z.ZodType<T>, input: unknown): T {
  const parsed = schema.safeParse(input);
  if (parsed.success) return parsed.data;
  throw new Refused(explain(parsed.error, input));
}
