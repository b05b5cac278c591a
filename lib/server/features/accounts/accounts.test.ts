import { hash } from "@node-rs/argon2";
import { encode } from "next-auth/jwt";
import { expect, test } from "vitest";
import { hostWins, startBattle } from "@/lib/server/testing/client";
import { sharedSite } from "@/lib/server/testing/test-site";
import { claimsIn, SIGN_IN_COOKIE } from "@/lib/server/transport/cookies";

const site = sharedSite();
const password = "correct horse";

test("a password is kept as an argon2 hash, and signs in whatever the name's case", async () => {
  const { user } = await site.account("Mira");
  const row = await site.prisma.user.findUnique({ where: { id: user.id } });
  expect(row.passwordHash).toMatch(/^\$argon2id\$/);
  const check = (name, given) =>
    site.services.accounts.signIn.passwords.check({ name, password: given, address: "a" });
  expect(await check("mIRA", password)).toEqual(user);
  expect(await check("Mira", "wrong horse")).toBeNull();
  expect(await check("nobody", password)).toBeNull();
  expect(await check("Cadet", "")).toBeNull();
});

test("of two sign-ups for one name, one wins", async () => {
  const signUp = (name) => site.client().request("POST", "/accounts", { name, password });
  const answers = await Promise.all([signUp("tao"), signUp("TAO")]);
  expect(answers.map((answer) => answer.body.error?.code).sort()).toEqual([
    "name_taken",
    undefined,
  ]);
});

test("a guest may be named in any script, but not to look like the computer", async () => {
  for (const name of ["Аdmirаl", "САРТΑΙΝ", "Admıгal", "Ϲaptaiп"]) {
    expect(await site.client().refusal("POST", "/guests", { name })).toBe("400 invalid_request");
  }
  expect((await site.guest({ name: "Капитан" })).user.name).toBe("Капитан");
});

test.each(["Admiral", "adm1ral_", "Captain7", "guest-12", "Guest", "a", "two words", "Cаdet"])(
  "an account cannot be named %j",
  async (name) => {
    const { body } = await site.client().request("POST", "/accounts", { name, password });
    expect(body.error).toMatchObject({ code: "invalid_request", field: "name" });
  },
);

test("a guest who signs up keeps their games, under the new name", async () => {
  const finished = await startBattle(site);
  const { host, friend } = finished;
  await hostWins(finished);
  const running = await startBattle(site, {}, [host, friend]);
  const watcher = await friend.watch(running.id);

  const { user } = await host.post("/accounts", { name: "noor", password });
  expect(user).toEqual({
    id: host.user.id,
    name: "noor",
    flag: null,
    handle: "noor",
    kind: "account",
  });
  await expect.poll(() => watcher.heard("view").at(-1)?.view.players[0].name).toBe("noor");
  expect((await friend.view(finished.id)).players[0].name).toBe("noor");
  const { profiles } = site.services;
  expect((await profiles.find("Noor", user.id)).user).toEqual(user);
  expect((await profiles.pastGames(user.id, user.id, 1)).items).toMatchObject([
    { id: finished.id, won: true, shotsFired: 17, opponent: { name: friend.user.name } },
  ]);
  expect(await site.services.userGames.running(user.id)).toMatchObject([
    { id: running.id, yourMove: true },
  ]);
});

test("signing up ends the guest's tokens, links and sockets", async () => {
  const guest = await site.guest();
  const socket = await guest.connect();
  const { secret } = await guest.post("/me/links");
  await guest.post("/accounts", { name: "eli", password });
  expect(await guest.refusal("GET", "/me")).toBe("401 bad_credentials");
  expect(await site.services.credentials.byLink(secret)).toBeNull();
  await expect.poll(() => socket.connected).toBe(false);
});

test("a private link is no bearer token, and lasts a day", async () => {
  const guest = await site.guest();
  const { secret } = await guest.post("/me/links");
  expect(await site.client(secret).refusal("GET", "/me")).toBe("401 bad_credentials");
  expect((await site.services.credentials.byLink(secret)).user).toEqual(guest.user);
  await site.pass(24 * 60 * 60 * 1000);
  expect(await site.services.credentials.byLink(secret)).toBeNull();
});

test("a cookie outlives a restart, does not serve another site, and ends with its row", async () => {
  const browser = await site.browser();
  await site.restart();
  const create = (Origin) => browser.refusal("POST", "/games", { opponent: "invite" }, { Origin });
  expect(await create("http://elsewhere.example")).toBe("403 foreign_origin");
  expect(await create(site.origin)).toBe("200 undefined");
  await site.services.credentials.revoke(browser.signInId);
  expect(await create(site.origin)).toBe("401 sign_in_required");
});

test("running games that wait for the player come first", async () => {
  const players = [await site.guest(), await site.guest()];
  const mine = await startBattle(site, {}, players);
  await site.pass(1_000);
  const theirs = await startBattle(site, { first: "opponent" }, players);
  const { games } = await players[0].get("/me/games");
  expect(games.map(({ id, yourMove }) => [id, yourMove])).toEqual([
    [mine.id, true],
    [theirs.id, false],
  ]);
});

test.each(["\u200b", "\u3164", "\u2800 \u200d", "\u0301"])(
  "a guest cannot be named %j, which cannot be seen",
  async (name) => {
    expect(await site.client().refusal("POST", "/guests", { name })).toBe("400 invalid_request");
  },
);

test("opening a page renews a sign-in that is over a day old, with no database", async () => {
  const { cookieSecret: secret } = site.services.credentials;
  async function renewed(daysLeft) {
    const token = await encode({ token: { sub: "any" }, secret, maxAge: daysLeft * 86_400 });
    const headers = {
      Accept: "text/html",
      Cookie: `${SIGN_IN_COOKIE}=${token}; battleship.theme=dark`,
    };
    return (await fetch(site.origin, { headers })).headers.getSetCookie();
  }
  expect(await renewed(400)).toEqual([
    expect.stringMatching(/^battleship.theme=dark; Max-Age=34560000/),
  ]);
  const [, signIn] = await renewed(1);
  expect(signIn).toMatch(/Max-Age=34560000.*HttpOnly/);
  const claims = await claimsIn(signIn, secret);
  expect(claims.sub).toBe("any");
  expect(claims.exp - claims.iat).toBe(34_560_000);
});

test("a password opens its account however its accents were typed, also one stored as typed", async () => {
  const [composed, decomposed] = ["NFC", "NFD"].map((form) => "mot de passé".normalize(form));
  const { user } = await site.account("zoe", decomposed);
  const opens = async (typed) => {
    const attempt = { name: "zoe", password: typed, address: "here" };
    return (await site.services.accounts.signIn.passwords.check(attempt))?.id === user.id;
  };
  for (const stored of [null, composed, decomposed]) {
    if (stored)
      await site.prisma.user.update({
        where: { id: user.id },
        data: { passwordHash: await hash(stored) },
      });
    expect([await opens(composed), await opens(decomposed), await opens("mot de passe")]).toEqual([
      true,
      true,
      false,
    ]);
  }
});
