import type { RequestListener } from "node:http";
import { getRequestListener } from "@hono/node-server";
import type { Api } from "./api";

/** What programs call for every shot. Next's own work on a request would cost more than the shot. */
const FOR_EVERY_SHOT = /^\/(take_turn|turn|api\/v1\/games\/\w+\/shots)$/;

/** Answers from the router, with nothing of Next in between. */
export function apiListener(api: Api): RequestListener {
  const listener = getRequestListener(
    // A web stream made of Node's is slow, so the body is read from Node's own.
    (request, { incoming }) => api.answer(request, incoming.iterator({ destroyOnReturn: false })),
    { overrideGlobalObjects: false },
  );
  return (request, response) => {
    // The library reads the headers as they came, and the server has corrected some.
    request.headers.host = `${request.headers["x-forwarded-host"]}`;
    request.rawHeaders = Object.entries(request.headers).flatMap(([name, value]) => [
      name,
      `${value}`,
    ]);
    void listener(request, response);
  };
}

export function withShotsDirect(api: Api, others: RequestListener): RequestListener {
  const direct = apiListener(api);
  return (request, response) => {
    const isShot = request.method === "POST" && FOR_EVERY_SHOT.test(request.url ?? "");
    (isShot ? direct : others)(request, response);
  };
}
