import { createServer, IncomingMessage, type RequestListener, type Server } from "node:http";
import { ERROR_STATUSES } from "@/lib/protocol/errors";
import { newRequestId } from "@/lib/server/platform/ids";
import { type Refused, refused } from "@/lib/server/platform/refused";
import type { Settings } from "@/lib/server/platform/settings";
import { failureOf } from "../failures";
import { normaliseForwardedHeaders } from "./origin";
import { setSecurityHeaders } from "./security-headers";

/** The site sets this header on every request and its answer, whatever the sender put in it. */
export const REQUEST_ID = "x-request-id";

/**
 * Node hands every request that offers an upgrade to the socket listeners, which leave those that
 * are not theirs hanging. This makes the rest ordinary requests, such as Java's offer of HTTP/2.
 * Node's own `shouldUpgradeCallback` needs version 22.21.
 */
class Incoming extends IncomingMessage {
  declare offersUpgrade: boolean;

  get upgrade(): boolean {
    if (!this.offersUpgrade) return false;
    // Next's hot reload has a socket too.
    const paths =
      process.env.NODE_ENV === "development" ? /^\/(socket\.io|_next)\// : /^\/socket\.io\//;
    return (
      this.method === "CONNECT" ||
      (/^websocket$/i.test(this.headers.upgrade ?? "") && paths.test(this.url ?? ""))
    );
  }

  set upgrade(offered: boolean) {
    this.offersUpgrade = offered;
  }
}

/** A server that settles what every request has in common before `answer` sees it. */
export function createHttpServer(settings: Settings, answer: RequestListener): Server {
  return createServer({ IncomingMessage: Incoming }, (request, response) => {
    // Workshop clients join "http://site/" to "/turn", and do not follow Next's redirect.
    request.url = request.url?.replace(/^\/+/, "/");
    normaliseForwardedHeaders(request, settings);
    setSecurityHeaders(request, response);
    request.headers[REQUEST_ID] = newRequestId();
    response.setHeader(REQUEST_ID, request.headers[REQUEST_ID]);
    if (/websocket/i.test(request.headers.upgrade ?? "")) {
      response.setHeader("Connection", "close");
      return answerRefused(response, refused("unknown_route", { why: "for_socket" }));
    }
    if (!isWellEncoded(request.url ?? "")) {
      return answerRefused(response, refused("invalid_request", { why: "percent_sign" }));
    }
    answer(request, response);
  });
}

export function answerRefused(
  response: Parameters<RequestListener>[1],
  { problem }: Refused,
): void {
  response.writeHead(ERROR_STATUSES[problem.code], { "Content-Type": "application/json" });
  response.end(JSON.stringify(failureOf(problem, response.req.headers.prefer)));
}

function isWellEncoded(url: string): boolean {
  try {
    decodeURIComponent(url.replace(/\?.*/s, ""));
    return true;
  } catch {
    return false;
  }
}
