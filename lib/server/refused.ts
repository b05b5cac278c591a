import type { z } from "zod";
import type { ErrorCode, Problem } from "@/lib/protocol/errors";
import { explain, plainWording } from "@/lib/protocol/explain";
import type { Refusal } from "@/lib/rules";
import { isOutOfRoom } from "./db/disk-room";
import type { Log } from "./site/log";

/** Thrown to answer a request with an error. Nothing has changed when it is. */
export class Refused extends Error {
  constructor(
    readonly code: ErrorCode,
    message: string,
    readonly details: Pick<Problem, "field" | "retryAfter"> = {},
  ) {
    super(message);
  }

  static byRules(refusal: Refusal): Refused {
    return new Refused(refusal.refused, refusal.message);
  }
}

export function parse<T>(schema: z.ZodType<T>, input: unknown): T {
  // Options slow every parse, and only a failure needs them.
  const quick = schema.safeParse(input);
  if (quick.success) return quick.data;
  const parsed = schema.safeParse(input, { error: plainWording, reportInput: true });
  if (parsed.success) return parsed.data;
  const { code, message, field } = explain(parsed.error);
  throw new Refused(code, message, { field });
}

/** What to tell the sender. After an unexpected error, a command may or may not have been kept. */
export function problemFrom(error: unknown, log: Log): Problem {
  if (error instanceof Refused) {
    return { code: error.code, message: error.message, ...error.details };
  }
  if (isOutOfRoom(error)) {
    const message =
      "The server's disk is full. Nothing is lost: try again when its host has made room.";
    return { code: "disk_full", message };
  }
  log.error({ error }, "A request failed.");
  return { code: "unavailable", message: "The server could not do that just now. Try again." };
}
