import { OpenAPIHono } from "@hono/zod-openapi";
import type { HonoRequest, MiddlewareHandler } from "hono";
import { z } from "zod";
import { failure } from "@/lib/protocol/answers";
import { plainCommand } from "@/lib/protocol/commands";
import { explain } from "@/lib/protocol/explain";
import type { Rate } from "@/lib/server/platform/limits";
import { parse, Refused, refused } from "@/lib/server/platform/refused";
import {
  type RequestServices,
  refuseBanned,
  requireAdmin,
  requireCaller,
  SMALL_CHANGES,
  tokenIn,
} from "../callers";
import type { Caller } from "../credentials";
import { fieldsOf, refuseUnknownFields, refuseUnknownParameters } from "../unknown-fields";
import { type Body, readJson } from "./json-body";
import { isForeign, visitorAddress } from "./origin";

export interface ApiEnv {
  Bindings: { services: RequestServices; body: Body };
}

export type Router = OpenAPIHono<ApiEnv>;

/** Chain `.openapi(openRoute(…), handler)` on it, so that its type gathers every route. */
export function newRouter(): Router {
  return new OpenAPIHono<ApiEnv>({
    // People type a slash at the end, and not every client follows a redirect.
    strict: false,
    defaultHook(result) {
      if (result.success) return;
      throw new Refused(explain(result.error, "data" in result ? result.data : undefined));
    },
  });
}

/** For a game, which is counted as it is made, and for a move in something counted as it began. */
export const PAID_FOR = "paid for";

export interface Variables<Who> {
  caller: Who;
  /** What limits count by. */
  address: string;
  /** Does the work, unless this request's commandId has been carried out before. */
  once<T>(work: () => Promise<T>): Promise<T | undefined>;
}

type Prepare<Who> = MiddlewareHandler<ApiEnv & { Variables: Variables<Who> }>;

type Method = "get" | "post" | "delete";
type Json<Schema> = { description: string; content: { "application/json": { schema: Schema } } };

interface Description<Input, Output> {
  readonly summary: string;
  /** The query string of a GET, and the JSON body of anything else. */
  readonly input?: Input;
  readonly output: Output;
  /** The rate that each call counts against, for its caller, or for a visitor's address. */
  readonly limit?: Rate;
  /**
   * The bytes that a call may add to the database, which count against its address. Without it, a
   * POST or a DELETE counts as one of that address's small changes.
   */
  readonly stores?: number | typeof PAID_FOR;
  /** A banned player may still fetch and delete their own data. */
  readonly admitsBanned?: boolean;
}

/** A route in the form that the library reads types and the OpenAPI document from. */
type Route<Verb extends Method, Path, Input, Output, Who> = {
  method: Verb;
  path: Path;
  middleware: [Prepare<Who>];
  request: [Input] extends [never]
    ? Record<never, never>
    : Verb extends "get"
      ? { query: Input }
      : { body: Json<Input> };
  responses: { 200: Json<Output>; default: Json<typeof failure> };
};

type Define<Who> = <
  Verb extends Method,
  Path extends string,
  Output extends z.ZodType,
  Input extends z.ZodType = never,
>(
  method: Verb,
  path: Path,
  description: Description<Input, Output>,
) => Route<Verb, Path, NoInfer<Input>, Output, Who>;

/** A route that anyone may call. */
export const openRoute: Define<Caller | null> = defineFor((caller) => caller, [{}, { token: [] }]);

export const signedInRoute: Define<Caller> = defineFor(requireCaller, [{ token: [] }]);

/** For reading a group, which does not exist for a visitor. */
export const memberRoute: Define<Caller> = defineFor(
  (caller) => {
    if (!caller) throw refused("unknown_group", {});
    return caller;
  },
  [{ token: [] }],
);
export const adminRoute: Define<Caller> = defineFor(requireAdmin, [{ token: [] }]);

export function json<Schema>(description: string, schema: Schema): Json<Schema> {
  return { description, content: { "application/json": { schema } } };
}

function defineFor<Who>(admit: (caller: Caller | null) => Who, security: object[]): Define<Who> {
  return (method, path, { summary, input, output, limit, stores, admitsBanned }) => {
    const fields = fieldsOf(input);
    const prepare: Prepare<Who> = async (context, next) => {
      const { services, body } = context.env;
      const address = visitorAddress(context.req.raw.headers);
      const caller = await identify(services, context.req.raw);
      if (!admitsBanned) refuseBanned(caller);
      context.set("caller", admit(caller));
      context.set("address", address);
      if (caller) services.disk.noteVisit(caller.user.id, address);
      if (limit) await services.limits.spend(limit, caller?.user.id ?? address);

      if (method === "get") {
        refuseUnknownParameters(context.req.query(), fields);
        keepLastOfRepeated(context.req);
        return next();
      }

      if (stores === undefined) await services.limits.spend(SMALL_CHANGES, address);
      else if (stores !== PAID_FOR) await services.disk.requireRoom(address);
      refuseUnknownParameters(context.req.query(), []);
      const sent = await readAsJson(context.req, body);
      refuseUnknownFields(sent, fields && [...fields, "commandId"]);
      context.set("once", (work) => {
        const { commandId } = parse(plainCommand, sent);
        if (!caller || !commandId) return work();
        const command = `${method} ${context.req.path} ${commandId}`;
        return services.commands.once(caller.user.id, command, work);
      });
      await next();
      if (typeof stores === "number" && context.res.ok) await services.disk.count(address, stores);
    };
    const bodySchema = input ?? z.object({});
    const body = {
      ...json("The request", bodySchema),
      required: !bodySchema.safeParse({}).success,
    };
    return {
      method,
      path,
      summary,
      security,
      operationId: method + path.replace(/\W+(\w?)/g, (_, first) => first.toUpperCase()),
      parameters: [...path.matchAll(/\{(\w+)\}/g)].map(([, name]) => ({
        name,
        in: "path",
        required: true,
        schema: { type: "string" },
      })),
      middleware: [prepare],
      // TypeScript cannot follow the choice by method that `Route` describes.
      request: (method === "get" ? { query: input } : { body }) as never,
      responses: {
        200: json("Done", output),
        default: json("Refused, and nothing has changed", failure),
      },
    };
  };
}

async function identify(
  { credentials, settings }: RequestServices,
  request: Request,
): Promise<Caller | null> {
  const header = (name: string): string | undefined => request.headers.get(name) ?? undefined;

  const caller = await credentials.identify(tokenIn(header("authorization")), header("cookie"));
  const writesByCookie = caller?.via === "cookie" && !["GET", "HEAD"].includes(request.method);
  if (writesByCookie && isForeign(header("origin"), header("x-forwarded-host"), settings)) {
    throw refused("foreign_origin", {});
  }
  return caller;
}

// The API is more lenient than the library's validators, so these two give them what they expect.

function keepLastOfRepeated(request: HonoRequest): void {
  const url = new URL(request.url);
  url.search = `${new URLSearchParams(Object.fromEntries(url.searchParams))}`;
  request.raw = new Request(url, { headers: request.raw.headers, signal: request.raw.signal });
}

/** Under any content type, as `curl -d` sends it. */
async function readAsJson(request: HonoRequest, body: Body): Promise<unknown> {
  const value = await readJson(body);
  request.raw.headers.set("Content-Type", "application/json");
  request.json = async <T>() => value as T;
  return value;
}
