import { once } from "node:events";
import type { RequestListener, ServerResponse } from "node:http";
import { AS_NOBODY } from "@/lib/server/features/offline/protocol";
import type { Dependencies } from "@/lib/server/platform";
import type { openDatabase } from "@/lib/server/platform/db/database";
import { countingErrors } from "@/lib/server/platform/log";
import { Metrics } from "@/lib/server/platform/metrics";
import { refused } from "@/lib/server/platform/refused";
import { renewCookies } from "@/lib/server/transport/cookies";
import { withApi } from "@/lib/server/transport/http/listener";
import { withMembersGate } from "@/lib/server/transport/http/members-gate";
import { answerRefused, createHttpServer } from "@/lib/server/transport/http/server";
import { drainSockets } from "@/lib/server/transport/sockets/messages";
import { attachSockets } from "@/lib/server/transport/sockets/server";
import { serveHostCommands } from "./host-channel";
import { listen } from "./listen";
import { type Services, startServices } from "./services";

export interface SiteOptions extends Omit<Dependencies, "database" | "metrics"> {
  openDatabase: typeof openDatabase;
  /** Makes what answers the requests that are not for the API. */
  servePages(services: Services): Promise<RequestListener>;
}

export interface Site {
  readonly services: Services;
  readonly database: Dependencies["database"];
  close(): Promise<void>;
}

const DRAIN_MS = 5_000;

const answerStarting: RequestListener = (_, response) => {
  response.setHeader("Retry-After", 1).setHeader("Refresh", 1);
  answerRefused(response, refused("unavailable", { why: "starting_or_stopping" }));
};

/** Opening any page renews the browser's cookies. */
function withRenewal(secret: string, answer: RequestListener): RequestListener {
  return async (request, response) => {
    const { method, headers, url } = request;
    if (
      method === "GET" &&
      headers.accept?.includes("text/html") &&
      !/^\/api\/|\.png\b/.test(url ?? "")
    ) {
      const origin = `${headers["x-forwarded-proto"]}:`;
      response.setHeader("Set-Cookie", await renewCookies(headers.cookie, secret, origin));
    }
    answer(request, response);
  };
}

/** The service worker shows who it is to be let in, and keeps pages that hold nothing of a player's. */
function asNobodyIfAsked(answer: RequestListener): RequestListener {
  return (request, response) => {
    if (request.headers[AS_NOBODY]) delete request.headers.cookie;
    answer(request, response);
  };
}

/** Lets the requests in hand be answered. Streams never end, so they are not waited for. */
async function drain(underWay: ReadonlySet<ServerResponse>, signal: AbortSignal): Promise<void> {
  const answering = [...underWay].filter((response) => !response.headersSent);
  await Promise.allSettled(answering.map((response) => once(response, "close", { signal })));
}

/** Runs the whole site on one port. */
export async function startSite(options: SiteOptions): Promise<Site> {
  // What has been opened so far, to be closed last to first.
  const closers: (() => unknown)[] = [];
  async function close(): Promise<void> {
    for (const closer of closers.splice(0).reverse()) await closer();
  }

  try {
    let answer = answerStarting;
    const underWay = new Set<ServerResponse>();
    const server = createHttpServer(options.settings, (request, response) => {
      underWay.add(response);
      response.on("close", () => underWay.delete(response));
      answer(request, response);
    });
    // The port comes first, so that a taken one is reported before the slow steps.
    const settings = { ...options.settings, port: await listen(server, options.settings) };
    closers.push(() => server.close().closeAllConnections());

    const metrics = new Metrics();
    const log = countingErrors(options.log, () => metrics.errors.inc());
    const startTimer = (): (() => void) => metrics.databaseSeconds.startTimer();
    const database = await options.openDatabase(settings, log, startTimer);
    closers.push(() => database.close());
    const services = await startServices({ ...options, settings, log, metrics, database });
    closers.push(() => services.stop());
    if (!settings.databaseUrl) closers.push(await serveHostCommands(settings, database));
    const answerAnyone = withApi(services.api, asNobodyIfAsked(await options.servePages(services)));
    const isForPrograms = (path: string): boolean => services.api.serves(path);
    const answerReady = settings.membersOnly
      ? withMembersGate(services, isForPrograms, answerAnyone)
      : answerAnyone;
    const io = attachSockets(server, services, services.served);
    await services.playClock.release();
    answer = withRenewal(services.credentials.cookieSecret, answerReady);
    closers.push(async () => {
      answer = answerStarting;
      const signal = AbortSignal.timeout(DRAIN_MS);
      await Promise.all([drain(underWay, signal), drainSockets(io, signal)]);
      // Also stops listening. Clients see a dropped connection, and so come back by themselves.
      void io.close();
    });
    return { services, database, close };
  } catch (error) {
    await close();
    throw error;
  }
}
