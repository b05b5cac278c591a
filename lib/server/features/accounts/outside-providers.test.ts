import { afterAll, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { freshDatabase } from "@/lib/server/testing/databases";
import { Visitor } from "@/scripts/releases/visitor";
import { SiteProcess } from "@/scripts/site-process";
import { startProvider } from "./testing/providers";

const server = new SiteProcess();
const INVITE = "/join/abcdefghj";
let provider;
let database;
let people = 0;

beforeAll(async () => {
  [provider, database] = [await startProvider(), await freshDatabase()];
  Object.assign(server.environment, provider.settings, database.environment);
  await server.start();
});
beforeEach(() => {
  const person = { id: ++people, login: `sailor${people}` };
  Object.assign(provider, {
    person,
    algorithm: "RS256",
    hasUserinfo: true,
    secret: "secret",
    isDown: false,
    forges: false,
  });
  server.output = "";
});
afterAll(async () => {
  await server.stop();
  provider.stop();
  await database.remove();
});

/** Follows a sign-in that begins at an invite. Gives who the browser is, and the page it ends on. */
async function signIn(id, onLeaving = () => {}) {
  const browser = new Visitor(server.origin);
  let response = await browser.submit(`signin/${id}`, { callbackUrl: server.origin + INVITE });
  while (response.headers.has("location")) {
    const address = response.headers.get("location");
    if (address.includes("/api/auth/callback/")) onLeaving();
    response = await browser.fetch(address);
  }
  const { user } = await (await browser.fetch("/api/v1/me")).json();
  return { user, path: new URL(response.url).pathname, page: await response.text() };
}

async function expectFailure(attempt, reason) {
  const { user, path, page } = await attempt;
  expect({ user, path }).toEqual({ user: undefined, path: "/signin" });
  expect(page).toContain("did not go through");
  expect(page).toContain(`href="/signup?next=${INVITE}"`);
  await expect.poll(() => server.output).toMatch(reason);
}

describe.each(["github", "oidc"])("signing in with %s", (id) => {
  test("makes an account the first time, and finds it again under a new login", async () => {
    const first = await signIn(id);
    expect(first).toMatchObject({
      user: { name: provider.person.login, kind: "account" },
      path: INVITE,
    });
    provider.person = { ...provider.person, login: "renamed" };
    expect((await signIn(id)).user).toEqual(first.user);
  });

  test("never takes over the account that has its name", async () => {
    const name = provider.person.login;
    const { user: owner } = await new Visitor(server.origin).post("/accounts", {
      name,
      password: "correct horse",
    });
    const { user } = await signIn(id);
    expect(user.id).not.toBe(owner.id);
    expect(user.name).toMatch(new RegExp(`^${name}\\d+$`));
  });

  test("keeps the invite after a denial", async () => {
    provider.person = null;
    await expectFailure(signIn(id), /access_denied/);
  });

  test("says so when the provider is down, and logs why", async () => {
    await expectFailure(
      signIn(id, () => Object.assign(provider, { isDown: true })),
      /socket hang up|ECONNRESET/,
    );
  });

  test("logs a wrong secret as that", async () => {
    provider.secret = "changed";
    await expectFailure(signIn(id), /invalid_client|incorrect_client_credentials/);
  });
});

describe("an OpenID Connect provider", () => {
  test.each([{ algorithm: "ES256" }, { hasUserinfo: false }])("with %j works", async (trait) => {
    Object.assign(provider, trait);
    expect((await signIn("oidc")).user.name).toBe(provider.person.login);
  });

  test("whose token has a wrong signature is refused", async () => {
    provider.forges = true;
    await expectFailure(signIn("oidc"), /signature/);
  });

  test("that is down before the visitor leaves is reported", async () => {
    provider.isDown = true;
    await expectFailure(signIn("oidc"), /socket hang up|ECONNRESET/);
  });
});
