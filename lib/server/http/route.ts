import type { z } from "zod";
import type { Caller } from "../auth/credentials";
import { parse, Refused } from "../refused";
import type { Rated } from "../site/limits";
import type { Services } from "../site/services";

export type Method = "GET" | "POST" | "DELETE";

export interface Call {
  readonly services: Services;
  /** The network address that the request came from, and the origin that it was sent to. */
  readonly address: string;
  readonly origin: string;
  /** The part of the path that the route's `:name` stands for. */
  readonly param: string;
  readonly query: Readonly<Record<string, string>>;
  /** Aborts when the caller has gone. */
  readonly signal: AbortSignal;
  body(): Promise<unknown>;
  identify(): Promise<Caller | null>;
}

export interface Route {
  readonly method: Method;
  readonly path: string;
  /** Gives what is to be sent as JSON, or a Response of its own. */
  run(call: Call): Promise<object>;
}

/** What the OpenAPI document says of a route. `input` is also what checks its requests. */
interface Description<Input> {
  readonly summary: string;
  /** The query string of a GET, and the JSON body of anything else. */
  readonly input: z.ZodType<Input>;
  /** The answer, or with `stream` each line of it. */
  readonly output: z.ZodType;
  readonly stream?: boolean;
  /** The rate that each call counts against, for its caller. */
  readonly limit?: Rated;
  /** What is sent with status 202 while the answer is being worked out. */
  readonly meanwhile?: z.ZodType;
}

export interface ApiRoute extends Route, Description<unknown> {
  readonly needsSignIn: boolean;
}

type Signature = `${Method} /${string}`;
type Handler<Input, Who> = (call: Call & { input: Input; caller: Who }) => Promise<object>;

/** A route that anyone may call. */
export function openRoute<Input>(
  signature: Signature,
  description: Description<Input>,
  handle: Handler<Input, Caller | null>,
): ApiRoute {
  return { ...define(signature, description, (caller) => caller, handle), needsSignIn: false };
}

export function signedInRoute<Input>(
  signature: Signature,
  description: Description<Input>,
  handle: Handler<Input, Caller>,
): ApiRoute {
  return { ...define(signature, description, requireCaller, handle), needsSignIn: true };
}

export function requireCaller(caller: Caller | null): Caller {
  if (caller) return caller;
  throw new Refused("sign_in_required", "Sign in, or send a token from POST /api/v1/guests.");
}

function define<Input, Who>(
  signature: Signature,
  description: Description<Input>,
  admit: (caller: Caller | null) => Who,
  handle: Handler<Input, Who>,
): Omit<ApiRoute, "needsSignIn"> {
  const [method, path] = signature.split(" ") as [Method, string];
  async function run(call: Call): Promise<object> {
    const identified = await call.identify();
    const caller = admit(identified);
    if (description.limit && identified)
      await call.services.limits.spend(description.limit, identified.user.id);
    const input = parse(description.input, method === "GET" ? call.query : await call.body());
    return handle({ ...call, caller, input });
  }
  return { ...description, method, path, run };
}
