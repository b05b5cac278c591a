import { type Failure, type Problem, WANT_PARAMS } from "@/lib/protocol/errors";
import type { Platform } from "@/lib/server/platform";
import { isOutOfRoom } from "@/lib/server/platform/db/disk-room";
import { newRequestId } from "@/lib/server/platform/ids";
import { Refused, refused } from "@/lib/server/platform/refused";
import { inEnglish } from "@/lib/words/english";

export type Telemetry = Pick<Platform, "log" | "metrics">;

/** After an unexpected error, a command may or may not have been kept. */
export function problemFrom(
  error: unknown,
  { log, metrics }: Telemetry,
  requestId = newRequestId(),
): Problem {
  const known = isOutOfRoom(error) ? refused("disk_full", {}) : error;
  const isExpected = known instanceof Refused;
  if (!isExpected) log.error({ error, requestId }, "A request failed.");
  const problem = isExpected
    ? known.problem
    : { ...refused("unavailable", { why: "failed" }).problem, requestId };
  metrics.refusals.inc({ code: problem.code });
  return problem;
}

/** What the sender is told. `prefer` is their `Prefer` header, or its like in a socket's query. */
export function failureOf(problem: Problem, prefer?: unknown): Failure {
  const { code, field, retryAfter, requestId } = problem;
  const params = prefer === WANT_PARAMS.prefer ? problem.params : undefined;
  return { error: { code, message: inEnglish(problem), field, retryAfter, requestId, params } };
}
