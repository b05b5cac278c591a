import type { Context } from "hono";
import type { z } from "zod";
import { CONNECTIONS } from "../callers";
import type { Caller } from "../credentials";
import { visitorAddress } from "./origin";
import type { ApiEnv, json } from "./route";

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

/** The library's types take any media type that ends in "json" for JSON, so this one is not named. */
type Streamed = { description: string; content: Record<string, { schema: z.ZodType }> };

/** Describes a route's `output` as each line of a stream. */
export function streamed<Route extends { responses: { 200: ReturnType<typeof json> } }>(
  route: Route,
): Omit<Route, "responses"> & { responses: { 200: Streamed } } {
  const { schema } = route.responses[200].content["application/json"];
  const lines: Streamed = {
    description: "Done",
    content: { "application/x-ndjson": { schema: schema as z.ZodType } },
  };
  return { ...route, responses: { ...route.responses, 200: lines } };
}

/** A response of one JSON value a line. `open` starts the source, and gives the way to stop it. */
export async function ndjson(
  { env, req }: Pick<Context<ApiEnv>, "env"> & { req: { raw: Request } },
  caller: Caller | null,
  open: (lines: Lines) => Promise<() => void>,
): Promise<Response> {
  const { credentials, online, limits } = env.services;
  const { signal, headers } = req.raw;
  await limits.spend(CONNECTIONS, visitorAddress(headers));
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
