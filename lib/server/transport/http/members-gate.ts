import type { IncomingMessage, RequestListener, ServerResponse } from "node:http";
import { Refused } from "@/lib/server/platform/refused";
import type { RequestServices } from "../callers";
import { isMember, refuseOutsider, tokenIn } from "../callers";
import { problemFrom } from "../failures";
import { answerRefused } from "./server";

const OPEN_TO_ALL = [
  /^\/(signin|signup(\/\w+)?|recover|card|about|banned)\/?$/,
  /^\/api\/v1\/(accounts|recoveries|sign-ins)\/?$/,
  /^\/api\/(health$|auth\/)/,
  // What those pages are made of. Metrics have a token of their own.
  /^\/(_next\/static\/|app-icon\/\d+$)/,
  /^\/(icon\.svg|favicon\.ico|picture\.png|manifest\.webmanifest|outage\.json|service-worker\.js|metrics)$/,
];
/** A banned member may still fetch and delete their own data. */
const OPEN_TO_THE_BANNED = /^\/(settings|api\/v1\/me(\/export)?)\/?$/;

/** Stands before every page and route of a site for members, so that one added later is closed too. */
export function withMembersGate(
  services: RequestServices,
  isForPrograms: (path: string) => boolean,
  answer: RequestListener,
): RequestListener {
  async function admit(request: IncomingMessage, response: ServerResponse): Promise<void> {
    // The address as whatever comes next will read it.
    const { pathname: path, search } = new URL(
      `http://site${request.url?.startsWith("/") ? request.url : "/"}`,
    );
    request.url = path + search;
    if (OPEN_TO_ALL.some((open) => open.test(path))) return answer(request, response);
    const { authorization, cookie } = request.headers;
    const caller = await services.credentials.identify(tokenIn(authorization), cookie);
    const isAdmitted = isMember(caller) && (!caller?.banReason || OPEN_TO_THE_BANNED.test(path));
    if (isAdmitted) return answer(request, response);
    if (isForPrograms(path)) refuseOutsider(caller);
    const page = isMember(caller) ? "/banned" : `/signin${path === "/" ? "" : `?next=${path}`}`;
    response.writeHead(307, { Location: page, "Cache-Control": "no-store" }).end();
  }

  return (request, response) =>
    void admit(request, response).catch((error: unknown) =>
      answerRefused(response, new Refused(problemFrom(error, services))),
    );
}
