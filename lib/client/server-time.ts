import { isFailure } from "@/lib/protocol/errors";
import { ask } from "./connection";
import type { TimeSync } from "./game-session";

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
