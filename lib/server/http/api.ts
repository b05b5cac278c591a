import { ERROR_STATUSES, type Problem } from "@/lib/protocol/errors";
import type { Caller } from "../auth/credentials";
import { problemFrom, Refused } from "../refused";
import type { Services } from "../site/services";
import { ACCOUNT_ROUTES } from "./account-routes";
import { GAME_ROUTES } from "./game-routes";
import { readJsonBody } from "./json-body";
import { isForeign, visitorAddress } from "./origin";
import { QUEUE_ROUTES } from "./queue-routes";
import type { Route } from "./route";
import { WATCH_ROUTES } from "./watch-routes";

const PREFIX = "/api/v1";
const ROUTES = [...ACCOUNT_ROUTES, ...GAME_ROUTES, ...QUEUE_ROUTES, ...WATCH_ROUTES].map(
  (route) => ({
    route,
    pattern: new RegExp(`^${PREFIX}${route.path.replace(/:\w+/, "([^/]+)")}$`),
  }),
);
const NEVER_CACHE = { "Cache-Control": "no-store" };

/** Answers any request under /api/v1. */
export async function answerApi(services: Services, request: Request): Promise<Response> {
  try {
    const url = new URL(request.url);
    const { route, param } = findRoute(request.method, url.pathname);
    const caller = await identify(services, request);
    const input =
      route.method === "GET" ? Object.fromEntries(url.searchParams) : await readJsonBody(request);
    const address = visitorAddress(request.headers);
    const answer = await route.run({ services, caller, param, input, address });
    return Response.json(answer, { headers: NEVER_CACHE });
  } catch (error) {
    return problemResponse(problemFrom(error, services.log));
  }
}

export function problemResponse(error: Problem): Response {
  const status = ERROR_STATUSES[error.code];
  const retryAfter = error.retryAfter ?? (status === 429 || status === 503 ? 1 : null);
  const headers = retryAfter ? { ...NEVER_CACHE, "Retry-After": `${retryAfter}` } : NEVER_CACHE;
  return Response.json({ error }, { status, headers });
}

function findRoute(method: string, path: string): { route: Route; param: string } {
  const onPath = ROUTES.filter(({ pattern }) => pattern.test(path));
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
  const writesByCookie = caller?.via === "cookie" && request.method !== "GET";
  if (
    writesByCookie &&
    isForeign(header("origin"), header("x-forwarded-host"), services.settings)
  ) {
    throw new Refused("foreign_origin", "Another site cannot act with your sign-in.");
  }
  return caller;
}
