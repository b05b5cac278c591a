import type { RequestListener } from "node:http";
import { PACKAGE_ROOT } from "@/lib/server/platform/package-root";
import { handOver } from "./handover";
import type { Services } from "./services";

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
  return (request, response) => void handle(request, response);
}
