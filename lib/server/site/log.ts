import { type Logger, pino } from "pino";

export type Log = Pick<Logger, "info" | "warn" | "error">;

export function createLog(): Log {
  return pino({ base: { pid: process.pid }, serializers: { error: describeError } });
}

/** Database errors carry the failing row, which can hold a fleet, so only these parts are kept. */
function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { message: String(error) };
  return {
    type: error.name,
    code: "code" in error ? error.code : undefined,
    message: error.message.trim().split("\n").at(-1),
    stack: error.stack?.split("\n").filter((line) => line.trimStart().startsWith("at ")),
  };
}
