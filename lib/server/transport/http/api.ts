import { ERROR_STATUSES } from "@/lib/protocol/errors";
import { type Refused, refused } from "@/lib/server/platform/refused";
import manifest from "@/package.json";
import type { RequestServices } from "../callers";
import { failureOf, problemFrom } from "../failures";
import type { Feature } from "../feature";
import type { Body } from "./json-body";
import { newRouter } from "./route";
import { REQUEST_ID } from "./server";

const PREFIX = "/api/v1";

/** Everything under /api/v1, and the routes at the site's root. It depends on nothing of Next. */
export class Api {
  readonly router = newRouter();
  readonly #root = newRouter();
  readonly #pathsAtRoot: ReadonlySet<string>;
  #document: object | undefined;

  constructor(
    private readonly services: RequestServices,
    features: readonly Feature[],
  ) {
    this.router.openAPIRegistry.registerComponent("securitySchemes", "token", {
      type: "http",
      scheme: "bearer",
    });
    this.router.get("/openapi.json", () => Response.json(this.#describe()));
    for (const { routes, rootRoutes } of features) {
      if (routes) this.router.route("/", routes);
      if (rootRoutes) this.#root.route("/", rootRoutes);
    }
    this.#pathsAtRoot = new Set(this.#root.routes.map(({ path }) => path));
    this.#root.route(PREFIX, this.router);
    this.#root.notFound(({ req }) => this.#refuse(this.#whyNoRoute(req.raw), req.raw));
    this.#root.onError((error, { req }) => this.#refuse(error, req.raw));
  }

  serves(path: string): boolean {
    return path.startsWith(`${PREFIX}/`) || this.#pathsAtRoot.has(path.replace(/\/$/, ""));
  }

  async answer(request: Request, body: Body = []): Promise<Response> {
    if (request.method === "HEAD") return this.#answerHead(request);
    const response = await this.#root.fetch(request, { services: this.services, body });
    if (!response.headers.has("Cache-Control")) response.headers.set("Cache-Control", "no-store");
    return response;
  }

  /** The library's own way would leave a stream open. */
  async #answerHead({ url, headers, signal }: Request): Promise<Response> {
    const whole = await this.answer(new Request(url, { headers, signal }));
    await whole.body?.cancel();
    return new Response(null, { status: whole.status, headers: whole.headers });
  }

  #describe(): object {
    this.#document ??= this.router.getOpenAPI31Document({
      openapi: "3.1.0",
      info: { title: "Battleship", version: manifest.version },
      servers: [{ url: PREFIX }],
    });
    return this.#document;
  }

  #whyNoRoute({ method, url }: Request): Refused {
    const path = new URL(url).pathname;
    const onPath = this.#root.routes.filter((route) => {
      const [matches] = this.#root.router.match(route.method, path);
      return matches.some(([[, matched]]) => matched === route);
    });
    if (onPath.length === 0) return refused("unknown_route", { why: "by_path", path });
    const allowed = [...new Set(onPath.map((route) => route.method))].join(" or ");
    return refused("method_not_allowed", { path, allowed, method });
  }

  #refuse(error: unknown, request: Request): Response {
    const problem = problemFrom(error, this.services, request.headers.get(REQUEST_ID) ?? undefined);
    const status = ERROR_STATUSES[problem.code];
    const retryAfter = problem.retryAfter ?? (status === 429 || status === 503 ? 1 : null);
    const headers = retryAfter ? { "Retry-After": `${retryAfter}` } : undefined;
    return Response.json(failureOf(problem, request.headers.get("prefer")), { status, headers });
  }
}
