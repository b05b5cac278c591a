import { expect, test } from "vitest";
import { hostWins, startBattle } from "@/lib/server/testing/client";
import { sharedSite } from "@/lib/server/testing/test-site";

const site = sharedSite();
const password = "correct horse";
const attempt = (name, given, address, cookies) =>
  site.services.accounts.signIn.passwords.check({ name, password: given, address, cookies });

test("a guest's games join an account, running ones too, but none against that account", async () => {
  const [account, guest, other] = [
    await site.account("ash"),
    await site.guest(),
    await site.guest(),
  ];
  const finished = await startBattle(site, {}, [guest, other]);
  await hostWins(finished);
  const running = await startBattle(site, {}, [guest, other]);
  const shared = await startBattle(site, {}, [guest, account]);
  const socket = await account.watch(running.id);

  await site.services.accounts.signIn.accounts.absorb(guest.user, account.user);
  expect(await guest.refusal("GET", "/me")).toBe("401 bad_credentials");
  await expect.poll(() => socket.heard("view").at(-1)?.view.seat).toBe(0);
  expect((await account.fire(running.id, "A1")).players[0].name).toBe("ash");
  expect((await account.view(shared.id)).players.map((player) => player.name)).toEqual([
    guest.user.name,
    "ash",
  ]);
  const { yourRecord } = await site.services.profiles.statistics(account.user.id, other.user.id);
  expect(yourRecord).toEqual({ won: 0, lost: 1 });
});

test("guessing is throttled, and locks out neither another address nor a known browser", async () => {
  const { user } = await site.account("mira");
  for (let guess = 0; guess < 10; guess++)
    expect(await attempt("mira", "guess", "school")).toBeNull();
  await expect(attempt("MIRA", password, "school")).rejects.toMatchObject({
    problem: { code: "too_often" },
  });
  expect(await attempt("mira", password, "home")).toEqual(user);
  const { name, value } = site.services.accounts.signIn.passwords.knownBrowserCookie(
    user.id,
    site.origin,
  );
  expect(await attempt("mira", password, "school", `${name}=${value}`)).toEqual(user);
  await expect(attempt("mira", password, "school", `${name}=x${value}`)).rejects.toThrow(
    "too_often",
  );
});

test("a recovery code works once, and ends every sign-in and socket", async () => {
  const owner = await site.account("jun");
  const socket = await owner.connect();
  const body = { name: "Jun", code: owner.recoveryCode, newPassword: "another horse" };
  const recover = (changes) =>
    site.client().refusal("POST", "/recoveries", { ...body, ...changes });
  expect(await recover({ code: "wrong" })).toBe("401 bad_credentials");
  expect((await Promise.all([recover(), recover()])).sort()).toEqual([
    "200 undefined",
    "401 bad_credentials",
  ]);
  expect(await attempt("jun", "another horse", "home")).toEqual(owner.user);
  await expect.poll(() => socket.connected).toBe(false);
});

test("changing the password needs the old one, and ends only the other sign-ins", async () => {
  const owner = await site.account("eli");
  const elsewhere = await site.browser(owner.user);
  const change = (old) =>
    owner.refusal("POST", "/me/password", { password: old, newPassword: "another horse" });
  expect(await change("wrong")).toBe("403 wrong_password");
  expect(await change(password)).toBe("200 undefined");
  expect(await elsewhere.refusal("GET", "/me")).toBe("401 sign_in_required");
  expect((await owner.get("/me")).user.name).toBe("eli");
});

test("a download holds a player's games and no secret, and deleting leaves no trace of them", async () => {
  const [owner, friend] = [await site.account("pavel"), await site.guest()];
  const game = await startBattle(site, {}, [owner, friend]);
  await owner.post(`/games/${game.id}/chat`, { text: "I am Pavel" });
  await hostWins(game);
  const data = await owner.get("/me/export");
  expect(data).toMatchObject({
    games: [{ result: "won", shotCount: 17 }],
    messages: [{ text: "I am Pavel" }],
  });
  expect(JSON.stringify(data)).not.toMatch(/hash|argon/i);

  const challenge = await friend.post("/games", { opponent: { user: "pavel" } });
  expect(await owner.refusal("DELETE", "/me", { password: "wrong" })).toBe("403 wrong_password");
  await owner.ok("DELETE", "/me", { password });
  const left = [
    await friend.view(game.id),
    await friend.view(challenge.id),
    await friend.get(`/games/${game.id}/chat`),
    await friend.get("/me/export"),
  ];
  expect(left[0].players[0]).toMatchObject({ name: "Anonymous", kind: "deleted" });
  expect(left[1].outcome.reason).toBe("aborted");
  expect(JSON.stringify(left)).not.toMatch(/pavel/i);
  expect((await site.account("pavel")).user.id).not.toBe(owner.user.id);
});

test("an outside account gets a free and lawful name, and the same user each time", async () => {
  const { accounts } = site.services.accounts.signIn;
  await site.account("zoe");
  const user = await accounts.forExternal("github", "1", "Zoë", undefined, async () => {});
  expect(user.name).toMatch(/^Zoe\d+$/);
  expect(await accounts.forExternal("github", "1", "renamed", undefined, async () => {})).toEqual(
    user,
  );
  expect(
    (await accounts.forExternal("github", "2", "Admiral", undefined, async () => {})).name,
  ).toBe("player");
});

test("a recovery code lifts the lock that wrong passwords brought", async () => {
  const { user, recoveryCode: code } = await site.account("kim");
  for (let guess = 0; guess < 10; guess++) await attempt("kim", "guess", "home");
  await site.client().post("/recoveries", { name: "kim", code, newPassword: "another horse" });
  expect(await attempt("kim", "another horse", "home")).toEqual(user);
});

test("a guest is told how many games they have, and against whom", async () => {
  const [guest, account] = [await site.guest(), await site.account("Lee")];
  await startBattle(site, {}, [guest, account]);
  await guest.post("/games", { opponent: { computer: "cadet" } });
  expect(await site.services.accounts.guestGames(guest.user)).toMatchObject({
    games: 2,
    gamesAgainst: { lee: 1 },
  });
});

test("nothing that a player begins during their deletion outlives it", async () => {
  for (let round = 0; round < 5; round++) {
    const { id, host } = await startBattle(site);
    const activities = [
      () => host.request("POST", `/games/${id}/chat`, { text: "still here" }),
      () => host.request("POST", "/games", { opponent: "invite" }),
      () => host.request("POST", "/queue"),
    ];
    const keepAt = async (activity) => {
      while (![401, 404, 429].includes((await activity()).status));
    };
    await Promise.all([host.ok("DELETE", "/me"), ...activities.map(keepAt)]);

    const where = { userId: host.user.id };
    const { chatMessage, seat, queuePlace } = site.prisma;
    expect(await chatMessage.count({ where: { ...where, text: { not: "" } } })).toBe(0);
    expect(await seat.count({ where: { ...where, endedAt: null } })).toBe(0);
    expect(await queuePlace.count({ where })).toBe(0);
  }
});
