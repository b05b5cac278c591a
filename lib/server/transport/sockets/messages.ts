import { setTimeout as pause } from "node:timers/promises";
import type { DefaultEventsMap, Server, Socket } from "socket.io";
import type { Failure } from "@/lib/protocol/errors";
import type { ClientMessages, ServerMessages } from "@/lib/protocol/socket";
import { refused } from "@/lib/server/platform/refused";
import type { Caller } from "../credentials";
import { failureOf, problemFrom, type Telemetry } from "../failures";

const MOST_UNANSWERED = 500;
const DRAIN_CHECK_MS = 10;

/** What arrives is unchecked, whatever the protocol says it should be. */
type Incoming = Record<keyof ClientMessages, (...parts: unknown[]) => void>;

interface SocketData {
  caller: Caller | null;
  telemetry: Telemetry;
  unanswered: number;
  isClosing?: boolean;
}

export type SiteSocketServer = Server<Incoming, ServerMessages, DefaultEventsMap, SocketData>;
export type SiteSocket = Socket<Incoming, ServerMessages, DefaultEventsMap, SocketData>;

/** What a message's acknowledgement carries when it is not refused. */
type Result<Name extends keyof ClientMessages> = Exclude<
  Parameters<NonNullable<Parameters<ClientMessages[Name]>[1]>>[0],
  Failure
>;

/** Answers every message of one name, with a result or an error. socket.io catches no errors. */
export function answerMessages<Name extends keyof ClientMessages>(
  socket: SiteSocket,
  name: Name,
  handle: (request: unknown) => Promise<Result<Name> & object>,
): void {
  const message: keyof ClientMessages = name;
  socket.on(message, async (...parts) => {
    const acknowledge = parts.at(-1);
    let answer: object;
    try {
      if (++socket.data.unanswered > MOST_UNANSWERED) {
        throw refused(
          "too_often",
          { why: "unanswered" },
          {
            retryAfter: 1,
          },
        );
      }
      if (socket.data.isClosing) throw refused("unavailable", { why: "stopping" });
      answer = await handle(parts[0]);
    } catch (error) {
      answer = failureOf(problemFrom(error, socket.data.telemetry), socket.handshake.query.prefer);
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
