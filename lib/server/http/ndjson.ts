import type { Caller } from "../auth/credentials";
import type { Services } from "../site/services";

const KEEP_ALIVE_MS = 10_000;
/** A reader who is this far behind when a blank line is due is dropped, so that they cannot grow the server's memory. */
const LARGEST_BACKLOG_BYTES = 256 * 1024;

const HEADERS = {
  "Content-Type": "application/x-ndjson",
  // Neither Next's compression nor nginx may hold lines back.
  "Cache-Control": "no-store, no-transform",
  "X-Accel-Buffering": "no",
};

export interface Lines {
  /** With nothing, sends a blank line. */
  send(line?: object): void;
  /** Ends the stream after the lines already sent. */
  close(): void;
}

/** A response of one JSON value a line. `open` starts the source, and gives the way to stop it. */
export async function ndjson(
  { credentials, online, limits }: Services,
  { caller, address, signal }: { caller: Caller | null; address: string; signal: AbortSignal },
  open: (lines: Lines) => Promise<() => void>,
): Promise<Response> {
  await limits.spend("connections", address);
  const ending = new AbortController();
  let controller: ReadableStreamDefaultController<Uint8Array>;
  const body = new ReadableStream<Uint8Array>(
    {
      start(given) {
        controller = given;
      },
      cancel: () => ending.abort(),
    },
    new ByteLengthQueuingStrategy({ highWaterMark: LARGEST_BACKLOG_BYTES }),
  );

  function close(): void {
    if (!ending.signal.aborted) controller.close();
    ending.abort();
  }

  function write(text: string): void {
    if (ending.signal.aborted) return;
    controller.enqueue(Buffer.from(`${text}\n`));
  }

  function checkOnReader(): void {
    if ((controller.desiredSize ?? 0) < 0) close();
    else write("");
  }

  const stopSource = await open({ send: (line) => write(line ? JSON.stringify(line) : ""), close });
  const keepAlive = setInterval(checkOnReader, KEEP_ALIVE_MS).unref();
  const cleanUps = [
    stopSource,
    () => clearInterval(keepAlive),
    online.arrive(caller?.user),
    caller ? credentials.whenRevoked(caller.credentialId, close) : () => {},
  ];
  function cleanUp(): void {
    for (const each of cleanUps) each();
  }
  // The body of a reader who has already gone is never read, and so never cancelled.
  if (signal.aborted) close();
  else signal.addEventListener("abort", close);
  if (ending.signal.aborted) cleanUp();
  else ending.signal.addEventListener("abort", cleanUp);
  return new Response(body, { headers: HEADERS });
}
