import { ERROR_STATUSES, type Problem } from "@/lib/protocol/errors";
import type { Caller } from "../auth/credentials";
import { problemFrom, Refused } from "../refused";
import type { Services } from "../site/services";
import { ACCOUNT_ROUTES } from "./account-routes";
import { BOT_ROUTES } from "./bot-routes";
import { GAME_ROUTES } from "./game-routes";
import { readJsonBody } from "./json-body";
import { MATCH_ROUTES } from "./match-routes";
import { openApiDocument } from "./openapi";
import { isForeign, visitedOrigin, visitorAddress } from "./origin";
import { QUEUE_ROUTES } from "./queue-routes";
import type { ApiRoute, Route } from "./route";
import { STREAM_ROUTES } from "./stream-routes";
import { WATCH_ROUTES } from "./watch-routes";

const PREFIX = "/api/v1";
const NEVER_CACHE = { "Cache-Control": "no-store" };

export const API_ROUTES: readonly ApiRoute[] = [
  ...GAME_ROUTES,
  ...STREAM_ROUTES,
  ...QUEUE_ROUTES,
  ...WATCH_ROUTES,
  ...ACCOUNT_ROUTES,
  ...BOT_ROUTES,
];

let described: object | undefined;
const OPENAPI_ROUTE: Route = {
  method: "GET",
  path: "/openapi.json",
  async run() {
    described ??= openApiDocument(API_ROUTES, PREFIX);
    return described;
  },
};

const TABLE = [
  ...[...API_ROUTES, OPENAPI_ROUTE].map((route) => ({ route, path: PREFIX + route.path })),
  ...MATCH_ROUTES.map((route) => ({ route, path: route.path })),
].map(({ route, path }) => ({
  route,
  pattern: new RegExp(`^${path.replace(/:\w+/, "([^/]+)")}$`),
}));

/** Answers any request under /api/v1, and those of the turn protocol. */
export async function answerApi(services: Services, request: Request): Promise<Response> {
  if (request.method !== "HEAD") return answerAs(request.method, services, request);
  const { body, status, headers } = await answerAs("GET", services, request);
  await body?.cancel();
  return new Response(null, { status, headers });
}

async function answerAs(method: string, services: Services, request: Request): Promise<Response> {
  try {
    const url = new URL(request.url);
    const { route, param } = findRoute(method, url.pathname);
    const answer = await route.run({
      services,
      param,
      address: visitorAddress(request.headers),
      origin: visitedOrigin(request.headers),
      query: Object.fromEntries(url.searchParams),
      signal: request.signal,
      body: () => readJsonBody(request),
      identify: () => identify(services, request),
    });
    return answer instanceof Response ? answer : Response.json(answer, { headers: NEVER_CACHE });
  } catch (error) {
    return problemResponse(problemFrom(error, services.log));
  }
}

function problemResponse(error: Problem): Response {
  const status = ERROR_STATUSES[error.code];
  const retryAfter = error.retryAfter ?? (status === 429 || status === 503 ? 1 : null);
  const headers = retryAfter ? { ...NEVER_CACHE, "Retry-After": `${retryAfter}` } : NEVER_CACHE;
  return Response.json({ error }, { status, headers });
}

export function findRoute(method: string, path: string): { route: Route; param: string } {
  const onPath = TABLE.filter(({ pattern }) => pattern.test(path));
  if (onPath.length === 0) throw new Refused("unknown_route", `There is no route ${path}.`);
  const found = onPath.find(({ route }) => route.method === method);
  if (!found) {
    const methods = onPath.map(({ route }) => route.method).join(" or ");
    throw new Refused("method_not_allowed", `${path} takes ${methods}, not ${method}.`);
  }
  return { route: found.route, param: found.pattern.exec(path)?.[1] ?? "" };
}

async function identify(services: Services, request: Request): Promise<Caller | null> {
  const header = (name: string): string | undefined => request.headers.get(name) ?? undefined;
  const authorization = header("authorization");
  // Basic credentials are meant for a proxy in front of the site.
  const token = /^Basic /i.test(authorization ?? "")
    ? undefined
    : authorization?.replace(/^Bearer +/i, "");
  const caller = await services.credentials.identify(token, header("cookie"));
  const writesByCookie = caller?.via === "cookie" && !["GET", "HEAD"].includes(request.method);
  if (
    writesByCookie &&
    isForeign(header("origin"), header("x-forwarded-host"), services.settings)
  ) {
    throw new Refused("foreign_origin", "Another site cannot act with your sign-in.");
  }
  return caller;
}
