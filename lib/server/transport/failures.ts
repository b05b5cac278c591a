import { type Failure, type Problem, WANT_PARAMS } from "@/lib/protocol/errors";
import { isOutOfRoom } from "@/lib/server/platform/db/disk-room";
import type { Log } from "@/lib/server/platform/log";
import { Refused, refused } from "@/lib/server/platform/refused";
import { inEnglish } from "@/lib/words/english";

/** After an unexpected error, a command may or may not have been kept. */
export function problemFrom(error: unknown, log: Log): Problem {
  if (error instanceof Refused) return error.problem;
  if (isOutOfRoom(error)) return refused("disk_full", {}).problem;
  log.error({ error }, "A request failed.");
  return refused("unavailable", { why: "failed" }).problem;
}

/** What the sender is told. `prefer` is their `Prefer` header, or its like in a socket's query. */
export function failureOf(problem: Problem, prefer?: unknown): Failure {
  const { code, field, retryAfter } = problem;
  const params = prefer === WANT_PARAMS.prefer ? problem.params : undefined;
  return { error: { code, message: inEnglish(problem), field, retryAfter, params } };
}
