import { destination, type Logger, pino } from "pino";

export type Log = Pick<Logger, "info" | "warn" | "error">;

const LARGEST_BACKLOG_BYTES = 1024 * 1024;

export function createLog(): Log {
  const output = destination({ sync: true, maxLength: LARGEST_BACKLOG_BYTES });
  // A log file on a full disk is no reason to stop serving.
  output.on("error", () => {});
  return pino({ base: { pid: process.pid }, serializers: { error: describeError } }, output);
}

export function countingErrors(log: Log, count: () => void): Log {
  return {
    info: log.info.bind(log),
    warn: log.warn.bind(log),
    error(...parts: unknown[]) {
      count();
      Reflect.apply(log.error, log, parts);
    },
  };
}

/** Database errors carry the failing row, which can hold a fleet, so only these parts are kept. */
function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { message: String(error) };
  const lines = error.message.trim().split("\n");
  // React ends a message with the value at fault, underlined.
  const message = lines.at(-1)?.includes("^^") ? lines[0] : lines.at(-1);
  return {
    type: error.name,
    code: "code" in error ? error.code : undefined,
    message,
    stack: error.stack?.split("\n").filter((line) => line.trimStart().startsWith("at ")),
  };
}
