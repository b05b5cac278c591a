import { setTimeout as pause } from "node:timers/promises";
import type { DefaultEventsMap, Server, Socket } from "socket.io";
import type { ClientMessages, ServerMessages } from "@/lib/protocol/socket";
import type { Caller } from "../auth/credentials";
import { problemFrom, Refused } from "../refused";
import type { Log } from "../site/log";

const MOST_UNANSWERED = 500;
const DRAIN_CHECK_MS = 10;

/** What arrives is unchecked, whatever the protocol says it should be. */
type Incoming = Record<keyof ClientMessages, (...parts: unknown[]) => void>;

interface SocketData {
  caller: Caller | null;
  unanswered: number;
  isClosing?: boolean;
}

export type SiteSocketServer = Server<Incoming, ServerMessages, DefaultEventsMap, SocketData>;
export type SiteSocket = Socket<Incoming, ServerMessages, DefaultEventsMap, SocketData>;

/** Answers every message of one name, with a result or an error. socket.io catches no errors. */
export function answerMessages(
  socket: SiteSocket,
  name: keyof ClientMessages,
  log: Log,
  handle: (request: unknown) => Promise<object>,
): void {
  socket.on(name, async (...parts) => {
    const acknowledge = parts.at(-1);
    let answer: object;
    try {
      if (++socket.data.unanswered > MOST_UNANSWERED) {
        throw new Refused("too_often", "Wait for some answers before you send more.", {
          retryAfter: 1,
        });
      }
      if (socket.data.isClosing) throw new Refused("unavailable", "The site is stopping.");
      answer = await handle(parts[0]);
    } catch (error) {
      answer = { error: problemFrom(error, log) };
    }
    socket.data.unanswered--;
    if (typeof acknowledge === "function") acknowledge(answer);
  });
}

/** Refuses new messages, and lets those in hand be answered. */
export async function drainSockets(io: SiteSocketServer, signal: AbortSignal): Promise<void> {
  const sockets = [...io.sockets.sockets.values()];
  for (const { data } of sockets) data.isClosing = true;
  while (!signal.aborted && sockets.some(({ data }) => data.unanswered > 0)) {
    await pause(DRAIN_CHECK_MS);
  }
}
