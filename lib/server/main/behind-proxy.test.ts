import { once } from "node:events";
import { readFileSync } from "node:fs";
import { Agent, request } from "node:https";
import { createInterface } from "node:readline";
import { json, text } from "node:stream/consumers";
import { parse } from "dotenv";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { isCaddyInstalled, startCaddy } from "@/lib/server/testing/caddy";
import { Client, cellsOf, hostWins, startBattle, WATER } from "@/lib/server/testing/client";
import { freshDatabase } from "@/lib/server/testing/databases";
import { NEW_EVENTS } from "@/lib/server/transport/callers";
import { SIGN_IN_COOKIE } from "@/lib/server/transport/cookies";
import { freePort } from "@/scripts/local-postgres";
import { SiteProcess } from "@/scripts/site-process";

// The production build behind a real Caddy, each set up by the file that docs/hosting.md installs.

const example = (name) => readFileSync(`docs/examples/${name}`, "utf8");

/** A client that trusts only Caddy's authority. `fetch` can be given neither that nor an address. */
class TlsClient extends Client {
  constructor(site, localAddress = "127.0.0.1") {
    super(site);
    this.agent = new Agent({ ca: site.ca, localAddress, keepAlive: true });
    onTestFinished(() => {
      for (const socket of this.sockets) socket.close();
      this.agent.destroy();
    });
  }

  /** Gives the response as soon as its headers arrive. */
  async send(method, path, body = undefined, headers = {}) {
    const outgoing = request(new URL(path, this.site.origin), {
      method,
      agent: this.agent,
      headers: { ...this.headers, ...headers },
    });
    const [response] = await once(outgoing.end(body), "response");
    return response;
  }

  async request(method, path, body = undefined, headers = {}) {
    const response = await this.send(method, `/api/v1${path}`, JSON.stringify(body), headers);
    return { status: response.statusCode, headers: response.headers, body: await json(response) };
  }

  connect() {
    return super.connect({ agent: this.agent, rejectUnauthorized: true });
  }

  /** Becomes a guest as a browser does. Gives the `Set-Cookie` line. */
  async signIn() {
    const form = await this.send("GET", "/api/auth/csrf");
    const fields = new URLSearchParams(await json(form));
    const response = await this.send("POST", "/api/auth/callback/guest", `${fields}`, {
      "Content-Type": "application/x-www-form-urlencoded",
      Cookie: form.headers["set-cookie"].map(withoutAttributes).join("; "),
    });
    response.resume();
    const line = response.headers["set-cookie"].find((each) => each.startsWith(SIGN_IN_COOKIE));
    this.headers = { Cookie: withoutAttributes(line), Origin: this.site.origin };
    return line;
  }
}

const withoutAttributes = (cookie) => cookie.split(";")[0];

// Only Linux has 127.0.0.2 and 127.0.0.3 without being set up for them.
describe.runIf(process.platform === "linux" && isCaddyInstalled())("behind Caddy", () => {
  let database;
  let server;
  let caddy;
  let site;

  beforeAll(async () => {
    const origin = `https://127.0.0.1:${await freePort()}`;
    const settings = parse(example("battleship.env"));
    database = await freshDatabase();
    server = new SiteProcess({
      ...settings,
      PORT: "0",
      PUBLIC_URL: origin,
      DATA_DIR: undefined,
      ...database.environment,
    });
    await server.start();
    caddy = await startCaddy(
      example("Caddyfile")
        .replace(new URL(settings.PUBLIC_URL).host, new URL(origin).host)
        .replace(`${settings.HOST}:${settings.PORT}`, new URL(server.origin).host),
    );
    site = { origin, ca: caddy.ca, guest };
  });

  afterAll(async () => {
    await caddy?.stop();
    await server?.stop();
    await database?.remove();
    expect(server.output).not.toContain('"level":50');
  });

  async function guest(address = undefined) {
    const client = new TlsClient(site, address);
    await client.signIn();
    return client;
  }

  test("a page has a secure cookie and https links", async () => {
    const host = new TlsClient(site);
    expect((await host.signIn()).split("; ")).toContain("Secure");

    const { id, inviteCode } = await host.post("/games", { opponent: "invite" });
    const page = await host.send("GET", `/game/${id}`);
    expect(page.statusCode).toBe(200);
    expect(page.socket.authorized).toBe(true);
    expect(page.headers["strict-transport-security"]).toContain("max-age");
    expect(page.headers["content-security-policy"]).toContain(site.origin.replace("https", "wss"));

    const invite = await text(await new TlsClient(site).send("GET", `/join/${inviteCode}`));
    expect(invite).toContain(`<meta property="og:image" content="${site.origin}/`);
    expect(invite + (await text(page))).not.toMatch(/http:\/\/(127\.0\.0\.1|localhost)/);
  });

  test("every shot of a whole game is heard on a WebSocket", async () => {
    const game = await startBattle(site);
    const socket = await game.friend.watch(game.id);
    expect(socket.snapshot.view.seat).toBe(1);
    const ended = new Promise((resolve) =>
      socket.on("event", (event) => event.outcome && resolve()),
    );

    expect((await hostWins(game)).outcome).toEqual({ winner: 0, reason: "sunk" });
    await ended;
    const fired = cellsOf().flatMap((cell, turn) => [cell, WATER[turn]]);
    expect(socket.heard("event").map(({ shots }) => shots[0].cell)).toEqual(fired.slice(0, -1));
  });

  test("a stream's lines are not held back", async () => {
    const { id, host, friend } = await startBattle(site);
    const response = await friend.send("GET", `/api/v1/games/${id}/stream`, undefined, {
      "Accept-Encoding": "gzip",
    });
    expect(response.headers["content-encoding"]).toBeUndefined();
    const lines = [];
    const reader = createInterface(response).on("line", (line) => line && lines.push(line));
    const ended = once(reader, "close");
    // Less than the 10 s after which a blank line might push a held one out.
    const lastLine = () => expect.poll(() => JSON.parse(lines.at(-1)), { timeout: 5_000 });

    await lastLine().toMatchObject({ phase: "battle" });
    await host.fire(id, "A1");
    await lastLine().toMatchObject({ type: "fired", shots: [{ cell: "A1" }] });
    await friend.post(`/games/${id}/resign`);
    await lastLine().toMatchObject({ type: "ended" });
    await ended;
  });

  test("a limit counts each visitor's own address, whatever they claim", async () => {
    const makeWorkshop = async (client, headers = {}) =>
      (await client.request("POST", "/workshops", { name: "Class" }, headers)).status;
    const greedy = await guest("127.0.0.2");
    for (let made = 0; made < NEW_EVENTS.most; made++) expect(await makeWorkshop(greedy)).toBe(200);

    expect(await makeWorkshop(greedy)).toBe(429);
    expect(await makeWorkshop(await guest("127.0.0.2"))).toBe(429);
    expect(await makeWorkshop(greedy, { "X-Forwarded-For": "127.0.0.4" })).toBe(429);

    const other = await guest("127.0.0.3");
    expect(await makeWorkshop(other)).toBe(200);
    expect(await makeWorkshop(other, { "X-Forwarded-For": "127.0.0.2" })).toBe(200);
  });
});
