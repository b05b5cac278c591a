import type { RequestListener } from "node:http";
import { getRequestListener } from "@hono/node-server";
import type { Api } from "./api";

/** Answers from the router. Next's own work on a request would cost more than a shot does. */
function apiListener(api: Api): RequestListener {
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

export function withApi(api: Api, pages: RequestListener): RequestListener {
  const answer = apiListener(api);
  return (request, response) => {
    const [path = ""] = `${request.url}`.split("?");
    (api.serves(path) ? answer : pages)(request, response);
  };
}
