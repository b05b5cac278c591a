import { isDeepStrictEqual } from "node:util";
import { expect } from "vitest";
import { failure } from "@/lib/protocol/answers";
import { fieldsOf } from "@/lib/server/transport/unknown-fields";

const routeLists = new WeakMap();

/** Each route that the OpenAPI document is made from. */
export function routesOf({ services }) {
  if (!routeLists.has(services)) routeLists.set(services, readRoutes(services.api.router));
  return routeLists.get(services);
}

function readRoutes({ openAPIRegistry }) {
  return openAPIRegistry.definitions
    .filter(({ type }) => type === "route")
    .map(({ route }) => ({
      method: route.method.toUpperCase(),
      path: route.path,
      pattern: new RegExp(`^${route.path.replace(/\{\w+\}/g, "[^/]+")}$`),
      responses: route.responses,
      fields: fieldsOf(
        route.request.query ?? route.request.body?.content["application/json"].schema,
      ),
      isStream: "application/x-ndjson" in route.responses[200].content,
    }));
}

/** Fails unless the answer holds all that its route describes, and nothing more. */
export function expectAsDescribed(site, method, { url, status, ok }, answer) {
  // A site in another process keeps its schemas to itself.
  if (!site.services) return;
  const path = new URL(url).pathname.replace("/api/v1", "");
  const route = routesOf(site).find((each) => each.method === method && each.pattern.test(path));
  if (ok && !route) return;
  const [{ schema }] = ok ? Object.values(route.responses[status].content) : [{ schema: failure }];
  const described = schema.parse(answer);
  // Node's comparison is ten times as quick, and vitest's shows the difference.
  if (!isDeepStrictEqual(described, answer)) expect(described).toEqual(answer);
}
