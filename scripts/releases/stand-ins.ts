import { createECDH, randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";

export interface StandIns {
  /** Leads a site here for its GitHub sign-in, and lets it push here. */
  readonly settings: Readonly<Record<string, string>>;
  /** What a browser would hand to `POST /me/push`. */
  readonly subscription: object;
  readonly firstPush: Promise<unknown>;
  stop(): void;
}

/** GitHub, where everyone is "octo", and a push service, both on loopback. */
export async function startStandIns(): Promise<StandIns> {
  const answers: Record<string, object> = {
    "/login/oauth/access_token": { access_token: "token", token_type: "bearer", scope: "" },
    "/api/v3/user": { id: 1, login: "octo" },
  };
  const server = createServer((request, response) => {
    const { pathname, searchParams } = new URL(request.url ?? "", "http://localhost");
    if (pathname === "/push") server.emit("push");
    if (pathname === "/login/oauth/authorize") {
      const answer = new URLSearchParams({ code: "code", state: `${searchParams.get("state")}` });
      response.writeHead(302, { Location: `${searchParams.get("redirect_uri")}?${answer}` });
    } else response.setHeader("Content-Type", "application/json");
    response.end(JSON.stringify(answers[pathname] ?? {}));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const keys = {
    p256dh: createECDH("prime256v1").generateKeys("base64url"),
    auth: randomBytes(16).toString("base64url"),
  };
  return {
    settings: {
      GITHUB_URL: origin,
      GITHUB_ID: "site",
      GITHUB_SECRET: "secret",
      PUSH_ORIGINS: origin,
    },
    subscription: { endpoint: `${origin}/push`, keys },
    firstPush: once(server, "push"),
    stop: () => server.close().closeAllConnections(),
  };
}
