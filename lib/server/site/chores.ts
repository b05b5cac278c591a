import type { Log } from "./log";

/** Runs a task over and over, never two at once. Gives the function that stops it and waits. */
export function repeat(
  intervalMs: number,
  log: Log,
  task: () => Promise<void>,
): () => Promise<void> {
  let running: Promise<void> | null = null;
  const timer = setInterval(() => {
    running ??= task()
      .catch((error: unknown) => log.error({ error }, "A chore failed, and will be tried again."))
      .finally(() => {
        running = null;
      });
  }, intervalMs);
  return async () => {
    clearInterval(timer);
    await running;
  };
}
