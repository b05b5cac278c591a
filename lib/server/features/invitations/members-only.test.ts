import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { afterAll, beforeAll, expect, test } from "vitest";
import { startProvider } from "@/lib/server/features/accounts/testing/providers";
import { Client } from "@/lib/server/testing/client";
import { freshDatabase } from "@/lib/server/testing/databases";
import { newGuest, Visitor } from "@/scripts/releases/visitor";
import { PROGRAM, SiteProcess } from "@/scripts/site-process";

const site = new SiteProcess();
const password = "correct horse";
const nobody = new Client(site);
let database;
let provider;
let formerGuest;
let admin;

async function host(...words) {
  const env = { ...process.env, ...site.environment };
  return (await promisify(execFile)(process.execPath, [PROGRAM, ...words], { env })).stdout.trim();
}

async function signUp(name, invitation, client = nobody) {
  await client.post("/accounts", { name, password, invitation });
  const browser = new Visitor(site.origin);
  await browser.submit("callback/password", { name, password });
  const member = Object.assign(new Client(site), { browser });
  member.headers.Cookie = Object.entries(browser.cookies)
    .map((pair) => pair.join("="))
    .join("; ");
  return member;
}

const invite = (terms = {}) => admin.post("/admin/invitations", terms);
const refusalOf = (name, invitation) =>
  nobody.refusal("POST", "/accounts", { name, password, invitation });

beforeAll(async () => {
  [provider, database] = [await startProvider(), await freshDatabase()];
  Object.assign(site.environment, provider.settings, database.environment);
  await site.start();
  formerGuest = new Client(site, (await newGuest(site.origin)).token);
  await formerGuest.post("/games", { opponent: { computer: "cadet" } });
  await site.stop();

  Object.assign(site.environment, { ACCESS: "Members", VOUCHED_BY: "github" });
  await site.start();
  const link = await host("invite");
  expect(link).toMatch(/^http.*\/signup\/\w+$/);
  admin = await signUp("boss", link);
  await host("admin", "boss");
});
afterAll(async () => {
  await site.stop();
  provider.stop();
  await database.remove();
});

test("a visitor and a guest get nothing but the ways in", async () => {
  const { paths } = await admin.browser.get("/openapi.json");
  const closed = Object.entries(paths).filter(
    ([path]) => !["/accounts", "/recoveries", "/sign-ins"].includes(path),
  );
  for (const outsider of [nobody, formerGuest]) {
    for (const [path, methods] of closed) {
      for (const method of Object.keys(methods))
        expect(
          await outsider.refusal(method.toUpperCase(), path.replace(/\{\w+\}/g, "x")),
          path,
        ).toMatch(/members_only/);
    }
    await expect(outsider.connect()).rejects.toMatchObject({ data: { code: "members_only" } });
  }

  const browser = new Visitor(site.origin);
  await browser.submit("callback/guest");
  for (const page of ["/", "/leaderboard", "/u/boss", "/signin/../u/boss", "/game/x/picture.png"])
    expect((await browser.fetch(page)).headers.get("location"), page).toMatch(/^\/signin/);
  expect((await browser.fetch("/new_game?name=Ada")).ok).toBe(false);
  for (const page of ["/signin", "/signup", "/recover", "/card", "/about", "/api/health"])
    expect((await browser.fetch(page)).status, page).toBe(200);
});

test("an invitation works as often as it says, until it is revoked, and brings a guest's games back", async () => {
  const { code } = await invite({ uses: 2 });
  expect(await refusalOf("gatecrasher")).toMatch(/members_only/);
  expect(await refusalOf("boss", code)).toMatch(/name_taken/);
  expect((await (await signUp("former", code, formerGuest)).get("/me/games")).games).toHaveLength(
    1,
  );
  const racing = await Promise.all(["second", "third"].map((name) => refusalOf(name, code)));
  expect(racing.sort()).toEqual(["200 undefined", expect.stringMatching(/bad_invitation/)]);

  const revoked = await invite();
  await admin.ok("DELETE", `/admin/invitations/${revoked.id}`);
  expect(await refusalOf("fourth", revoked.code)).toMatch(/bad_invitation/);
  expect((await admin.get("/admin/members")).items.map(({ name }) => name)).toEqual(
    expect.arrayContaining(["boss", "former"]),
  );
});

test("only an allowed leader makes cards, and a ban leaves them no way back in", async () => {
  const { code } = await invite({ uses: 5 });
  const leader = await signUp("teacher", code);
  const cards = [
    `/groups/${(await leader.post("/groups", { name: "5B" })).id}/cards`,
    { names: ["Kid"] },
  ];
  expect(await leader.refusal("POST", ...cards)).toMatch(/cards_not_allowed/);
  await admin.post("/admin/users/teacher/cards", { allowed: true });
  const [card] = (await leader.post(...cards)).cards;
  const kid = new Client(site, (await nobody.post("/sign-ins", { code: card.code })).token);
  await kid.post("/games", { opponent: { computer: "cadet" } });

  await admin.post("/admin/users/teacher/ban", { reason: "Rude" });
  expect(await leader.refusal("GET", "/tournaments")).toMatch(/banned/);
  expect((await leader.browser.fetch("/leaderboard")).headers.get("location")).toBe("/banned");
  expect(await (await leader.browser.fetch("/banned")).text()).toContain("Rude");
  expect(await refusalOf("teacher2", code)).toMatch(/bad_invitation/);
  expect(await nobody.refusal("POST", "/sign-ins", { code: card.code })).toBe(
    "401 bad_credentials",
  );
});

test("an outside sign-in needs an invitation, unless its provider vouches", async () => {
  async function getsIn(id, cookies = {}) {
    const browser = new Visitor(site.origin, { cookies });
    let response = await browser.submit(`signin/${id}`, { callbackUrl: site.origin });
    while (response.headers.has("location"))
      response = await browser.fetch(response.headers.get("location"));
    return (await browser.fetch("/api/v1/me")).ok;
  }
  Object.assign(provider, {
    person: { id: 1, login: "sailor" },
    algorithm: "RS256",
    hasUserinfo: true,
    secret: "secret",
  });

  expect(await getsIn("oidc")).toBe(false);
  expect(await getsIn("oidc", { "battleship.invitation": (await invite()).code })).toBe(true);
  expect(await getsIn("oidc")).toBe(true);
  expect(await getsIn("github")).toBe(true);
});
