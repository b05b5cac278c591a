import type { Problem } from "@/lib/protocol/errors";

const CHECK_MS = 3_000;
/** A stalled connection never fails by itself, so what is safe to repeat waits only this long. */
export const ANSWER_TIMEOUT_MS = 5_000;

const listeners = new Set<() => void>();
let isWatching = false;

/** Whether a problem says only that the site is out of reach, and so stops being true when it is back. */
export function isOutage({ code, params }: Problem): boolean {
  const causes = ["unreachable", "stopping", "starting_or_stopping"];
  return code === "unavailable" && causes.includes(`${params?.why}`);
}

/** Runs each time that the site is back after `watchOutage`. Gives the function that stops it. */
export function onOutageEnd(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Asks after the site until it answers. A page that has met no failure asks nothing. */
export async function watchOutage(): Promise<void> {
  if (isWatching) return;
  isWatching = true;
  do await networkOrPause();
  while (!(await isSiteUp()));
  isWatching = false;
  for (const listener of [...listeners]) listener();
}

function networkOrPause(): Promise<void> {
  return new Promise((resolve) => {
    const done = (): void => {
      window.removeEventListener("online", done);
      resolve();
    };
    window.addEventListener("online", done);
    setTimeout(done, CHECK_MS);
  });
}

function isSiteUp(): Promise<boolean> {
  return fetch("/api/health", { signal: AbortSignal.timeout(ANSWER_TIMEOUT_MS) }).then(
    (response) => response.ok,
    () => false,
  );
}
