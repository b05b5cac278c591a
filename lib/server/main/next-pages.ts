import { AsyncLocalStorage } from "node:async_hooks";
import type { RequestListener } from "node:http";
import { join } from "node:path";
import sirv from "sirv";
import type { Log } from "@/lib/server/platform/log";
import { PACKAGE_ROOT } from "@/lib/server/platform/package-root";
import { REQUEST_ID } from "@/lib/server/transport/http/server";
import { handOver } from "./handover";
import type { Services } from "./services";

const YEAR_SECONDS = 365 * 24 * 60 * 60;

export async function serveNext(services: Services, dev: boolean): Promise<RequestListener> {
  handOver(services);
  // Next and React read these as they load, so the import comes after.
  Object.assign(process.env, {
    NODE_ENV: dev ? "development" : "production",
    NEXT_TELEMETRY_DISABLED: "1",
    // Makes next-auth use the address each visitor came by. A site can have several.
    AUTH_TRUST_HOST: "1",
  });
  delete process.env.NEXTAUTH_URL;
  const { default: next } = await import("next");
  const app = next({ dev, dir: PACKAGE_ROOT, port: services.settings.port });
  await app.prepare();
  const handle = app.getRequestHandler();
  const requestIds = new AsyncLocalStorage<string>();
  const answer: RequestListener = (request, response) =>
    void requestIds.run(`${request.headers[REQUEST_ID]}`, handle, request, response);
  if (dev) return answer;
  logFailedPages(services.log, requestIds);
  return withCompressedFiles(answer);
}

/** The build keeps compressed copies of scripts and styles, whose names change with their content. */
function withCompressedFiles(others: RequestListener): RequestListener {
  const files = sirv(join(PACKAGE_ROOT, "dist", "compressed"), {
    brotli: true,
    gzip: true,
    immutable: true,
    maxAge: YEAR_SECONDS,
  });
  return (request, response) => {
    const passOn = (): void => others(request, response);
    if (request.method === "GET") files(request, response, passOn);
    else passOn();
  };
}

/**
 * Next gives a failed page's error to `console.error`, and then sends the browser nothing of it but
 * its `digest`. Its own hook for errors is called too late to put the request's id there.
 */
function logFailedPages(log: Log, requestIds: AsyncLocalStorage<string>): void {
  const print = console.error;
  console.error = (...parts: unknown[]) => {
    const requestId = requestIds.getStore();
    const error = parts.find((part) => part instanceof Error);
    if (!requestId || !error) return print(...parts);
    if (Object(error).digest !== requestId) log.error({ error, requestId }, "A page failed.");
    Object.assign(error, { digest: requestId });
  };
}
