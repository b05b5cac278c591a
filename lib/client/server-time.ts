import { isFailure } from "./api";
import { ask } from "./connection";

/**
 * The server's time, and this device's `performance.now()` when it was asked for. Counting from
 * the question, not the answer, leaves a shot the time that it needs to reach the server.
 */
export interface TimeSync {
  readonly serverTime: number;
  readonly at: number;
}

const QUICK_ANSWER_MS = 300;
const MOST_READINGS = 3;

/** A slow answer may have been a slow question, so the time is read again until one is quick. */
export async function refineTime(
  first: TimeSync,
  adopt: (better: TimeSync) => void,
): Promise<void> {
  let best = first;
  let at = first.at;
  for (let reading = 0; reading < MOST_READINGS; reading++) {
    if (performance.now() - at < QUICK_ANSWER_MS) return;
    const answer = await ask((socket) => {
      at = performance.now();
      return socket.emitWithAck("time", {});
    });
    if (isFailure(answer)) return;
    if (answer.serverTime - at >= best.serverTime - best.at) continue;
    best = { serverTime: answer.serverTime, at };
    adopt(best);
  }
}
