import type { z } from "zod";
import type { Caller } from "../auth/credentials";
import { parse, Refused } from "../refused";
import type { Services } from "../site/services";

export type Method = "GET" | "POST" | "DELETE";

export interface Call<Input = unknown> {
  readonly services: Services;
  readonly caller: Caller | null;
  /** The network address that the request came from. */
  readonly address: string;
  /** The part of the path that the route's `:name` stands for. */
  readonly param: string;
  /** The query string of a GET, and the JSON body of anything else. */
  readonly input: Input;
}

export interface Route {
  readonly method: Method;
  readonly path: string;
  run(call: Call): Promise<object>;
}

interface Definition<Input> {
  readonly method: Method;
  readonly path: string;
  readonly input: z.ZodType<Input>;
}

/** A route that anyone may call. */
export function openRoute<Input>(
  { method, path, input }: Definition<Input>,
  handle: (call: Call<Input>) => Promise<object>,
): Route {
  return { method, path, run: (call) => handle({ ...call, input: parse(input, call.input) }) };
}

export function signedInRoute<Input>(
  { method, path, input }: Definition<Input>,
  handle: (call: Call<Input> & { readonly caller: Caller }) => Promise<object>,
): Route {
  return {
    method,
    path,
    run(call) {
      const caller = requireCaller(call.caller);
      return handle({ ...call, caller, input: parse(input, call.input) });
    },
  };
}

export function requireCaller(caller: Caller | null): Caller {
  if (caller) return caller;
  throw new Refused("sign_in_required", "Sign in, or send a token from POST /api/v1/guests.");
}
