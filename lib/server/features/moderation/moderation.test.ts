import { beforeAll, expect, test } from "vitest";
import { PRESETS } from "@/lib/rules";
import { startBattle, startRatedBattle } from "@/lib/server/testing/client";
import { routesOf } from "@/lib/server/testing/routes";
import { sharedSite } from "@/lib/server/testing/test-site";

const DAY_MS = 86_400_000;
const site = sharedSite();
let boss;
beforeAll(async () => {
  boss = await site.admin("boss");
});

const latest = async (path) => (await boss.get(path)).items[0];
const textsIn = ({ messages }) => messages.map(({ text }) => text);
/** So that the record's order is certain. */
const later = (method, path, body = undefined) => {
  site.time.now++;
  return boss.ok(method, path, body);
};

test("every admin route refuses a visitor, a guest, an account and a bot, even an admin's", async () => {
  const { token } = await boss.post("/me/bots", { name: "boss-bot" });
  const callers = [
    site.client(),
    await site.guest(),
    await site.account("plain"),
    site.client(token),
    await site.browser(),
  ];
  const routes = routesOf(site).filter(({ path }) => path.startsWith("/admin"));
  expect(routes).toHaveLength(21);
  for (const { method, path } of routes) {
    const body = method === "GET" ? undefined : { reason: "No", name: "Other", minutes: 5 };
    const answers = callers.map((caller) =>
      caller.refusal(method, path.replace(/\{\w+\}/g, "plain"), body),
    );
    expect([path, ...(await Promise.all(answers))]).toEqual([
      path,
      "401 sign_in_required",
      ...Array(4).fill("403 admins_only"),
    ]);
  }
  expect((await boss.get("/admin/actions")).items).toEqual([]);
});

test("a report keeps its evidence for 90 days, though its author deletes it, and holds no ship", async () => {
  const {
    id,
    host: ada,
    friend: pest,
  } = await startBattle(site, {}, [await site.guest(), await site.guest({ name: "Pest" })]);
  await ada.post(`/games/${id}/chat`, { text: "hi" });
  await pest.post(`/games/${id}/chat`, { text: "<b>you stink</b>" });
  await ada.post("/me/blocks", { user: pest.user.handle });
  const report = {
    user: pest.user.handle,
    reason: "Rude,\n\nand more",
    gameId: id,
    commandId: "once",
  };
  const about = (number) => ({ ...report, message: { room: "players", number } });
  expect(await ada.refusal("POST", "/reports", about(1))).toBe("404 unknown_message");
  expect(await (await site.guest()).refusal("POST", "/reports", about(2))).toBe(
    "403 not_your_room",
  );
  expect(await ada.refusal("POST", "/reports", { ...report, reason: " " })).toBe(
    "400 invalid_request",
  );
  await ada.post("/reports", about(2));
  await ada.post("/reports", about(2));
  expect(JSON.stringify([await boss.get("/admin/reports"), await boss.view(id)])).not.toMatch(
    /direction/,
  );
  expect((await ada.get("/me/export")).reports).toMatchObject([
    { about: "message", subject: { name: "Pest" } },
  ]);

  await pest.ok("DELETE", "/me");
  await site.pass(89 * DAY_MS);
  const { items } = await boss.get("/admin/reports");
  expect(items).toMatchObject([
    {
      reason: "Rude, and more",
      subject: { kind: "deleted" },
      evidence: { name: "Pest", reported: { number: 2 } },
    },
  ]);
  expect(textsIn(items[0].evidence)).toEqual(["hi", "<b>you stink</b>"]);

  await site.pass(2 * DAY_MS);
  expect(await site.prisma.report.count()).toBe(0);
});

test("a ban cuts off a player and their bots at once, tells them why, and can be lifted", async () => {
  const [troll, ada] = [await site.account("troll"), await site.account("ada")];
  const made = await troll.post("/me/bots", { name: "troll-bot" });
  const [bot, browser] = [site.client(made.token, made.user), await site.browser(troll.user)];
  await ada.post(`/games/${(await startRatedBattle(site, [troll, ada])).id}/resign`);
  const running = await startBattle(site, {}, [troll, ada]);
  await troll.post(`/games/${running.id}/chat`, { text: "abuse" });
  await bot.post("/queue");
  const sockets = [await troll.watch(running.id), await bot.connect(), await browser.connect()];
  const opponent = await ada.watch(running.id);
  const stream = await bot.stream("/me/stream");
  const leaders = async () =>
    (await site.services.ratings.leaderboard("classic", "account", null)).map(
      ({ player }) => player.name,
    );
  const found = async () => (await ada.get("/players?name=troll")).players.map(({ name }) => name);

  await later("POST", "/admin/users/Troll/ban", { reason: "Abuse in chat" });
  await stream.ended;
  await expect.poll(() => sockets.map((socket) => socket.connected)).toEqual([false, false, false]);
  // A page that hears of a change reads its chat again, which would now be refused.
  expect(sockets[0].heard("view")).toEqual([]);
  await expect.poll(() => opponent.heard("view")).not.toEqual([]);
  const told = { code: "banned", message: expect.stringContaining("Abuse in chat") };
  for (const caller of [troll, bot, browser]) {
    expect(await caller.request("GET", "/me")).toMatchObject({
      status: 403,
      body: { error: told },
    });
    await expect(caller.connect()).rejects.toMatchObject({ data: told });
  }
  expect((await troll.get("/me/export")).banReason).toBe("Abuse in chat");
  expect((await ada.view(running.id)).outcome).toEqual({ winner: 1, reason: "resigned" });
  expect((await ada.get(`/games/${running.id}/chat`)).messages).toEqual([]);
  expect(await site.prisma.queuePlace.count()).toBe(0);
  expect(await leaders()).toEqual(["ada"]);
  expect(await found()).toEqual([]);
  expect(await latest("/admin/users")).toMatchObject({
    handle: "troll",
    banReason: "Abuse in chat",
  });

  await later("DELETE", "/admin/users/troll/ban");
  expect((await bot.get("/me")).user.name).toBe("troll-bot");
  expect(await leaders()).toEqual(["troll", "ada"]);
  expect(await found()).toEqual(["troll", "troll-bot"]);
  expect((await boss.get("/admin/actions")).items.slice(0, 2)).toMatchObject([
    { admin: { name: "boss" }, action: "unban", target: "troll" },
    { action: "ban", detail: "Abuse in chat" },
  ]);
});

test("admins cannot ban themselves, each other or the computer", async () => {
  await site.admin("deputy");
  const refusals = ["boss", "deputy", "cadet", "nobody"].map((name) =>
    boss.refusal("POST", `/admin/users/${name}/ban`, { reason: "No" }),
  );
  expect(await Promise.all(refusals)).toEqual([
    ...Array(3).fill("422 cannot_target"),
    "404 unknown_user",
  ]);
});

test("a mute lasts its time or until it is lifted, and a removed message leaves open pages", async () => {
  const { id, host, friend } = await startBattle(site);
  const [chat, mute] = [`/games/${id}/chat`, `/admin/users/${host.user.handle}/mute`];
  await host.post(chat, { text: "rude" });
  const socket = await friend.watch(id);
  await later("DELETE", `/admin/games/${id}/chat/players/1`);
  await expect.poll(() => socket.heard("view")).toHaveLength(1);
  expect((await friend.get(chat)).messages).toEqual([]);
  expect(await latest("/admin/actions")).toMatchObject({
    action: "remove_message",
    detail: "rude",
  });
  expect(await boss.refusal("DELETE", `/admin/games/${id}/chat/players/2`)).toBe(
    "404 unknown_message",
  );

  await boss.post(mute, { hours: 3 });
  expect((await host.request("POST", chat, { phrase: "hello" })).body.error.message).toBe(
    "An admin has muted you. You can write again in 3 h.",
  );
  await boss.ok("DELETE", mute);
  await host.post(chat, { text: "sorry" });
  await boss.post(mute);
  await site.pass(DAY_MS);
  expect(textsIn(await host.post(chat, { text: "again" }))).toEqual(["sorry", "again"]);
});

test("a name in use stays until an admin changes it, and the account can still sign in", async () => {
  const old = await site.account("oldname");
  await site.prisma.user.update({
    where: { id: old.user.id },
    data: { name: "Admin", handle: "Admin", handleKey: "admin" },
  });
  const { id } = await startBattle(site, {}, [old, await site.guest()]);
  const signIn = (name) =>
    site.services.accounts.signIn.passwords.check({
      name,
      password: "correct horse",
      address: "here",
    });
  expect((await latest("/admin/users?name=DMI")).name).toBe("Admin");
  expect(await boss.refusal("POST", "/admin/users/admin/name", { name: "boss" })).toBe(
    "409 name_taken",
  );
  expect(await boss.refusal("POST", "/admin/users/admin/name", { name: "two words" })).toBe(
    "400 invalid_request",
  );
  await boss.post("/admin/users/admin/name", { name: "Sailor" });
  expect((await old.view(id)).players[0]).toMatchObject({ name: "Sailor", handle: "Sailor" });
  await boss.post("/admin/users/sailor/name", { name: "Bosun" });
  for (const name of ["Admin", "sailor", "bosun"])
    expect((await signIn(name)).id).toBe(old.user.id);

  await site.account("other");
  expect(await boss.refusal("POST", "/admin/users/other/name", { name: "Sailor" })).toBe(
    "409 name_taken",
  );
  await boss.post("/admin/users/bosun/name", { name: "Sailor" });
});

test("a measure is not shed by signing in, by a bot, or by taking the name again", async () => {
  const [guest, heir, ada] = [
    await site.guest({ name: "Rude Boy" }),
    await site.account("heir"),
    await site.guest(),
  ];
  for (const name of ["Deckhand", "Cook"])
    await boss.post(`/admin/users/${guest.user.handle}/name`, { name });
  expect(await guest.refusal("POST", "/me/name", { name: "rude boy" })).toBe("409 name_taken");
  expect(
    await ada.refusal("POST", "/accounts", { name: "Rude-Boy", password: "correct horse" }),
  ).toBe("409 name_taken");

  await boss.post(`/admin/users/${guest.user.handle}/mute`);
  await site.services.accounts.signIn.accounts.absorb(guest.user, heir.user);
  const made = await heir.post("/me/bots", { name: "heir-bot" });
  const { id, host: bot } = await startBattle(site, {}, [site.client(made.token, made.user), ada]);
  for (const writer of [heir, bot])
    expect(await writer.refusal("POST", `/games/${id}/chat`, { text: "hi" })).toBe("403 muted");
  expect(await ada.refusal("POST", "/reports", { user: "heir", reason: "No", gameId: id })).toBe(
    "422 cannot_target",
  );

  await ada.post("/me/blocks", { user: "heir-bot" });
  await boss.post("/admin/users/heir-bot/ban", { reason: "Spam" });
  expect(await heir.refusal("DELETE", "/me/bots/heir-bot")).toBe("403 bot_banned");
  expect(await heir.refusal("POST", "/me/bots", { name: "heir-bot2" })).toBe("403 bot_banned");
  await boss.ok("DELETE", "/admin/users/heir-bot/ban");
  await heir.ok("DELETE", "/me/bots/heir-bot");
  expect((await ada.get("/me/blocks")).blocks).toMatchObject([{ name: "heir" }]);
});

test("games and tournaments can be unlisted", async () => {
  const { id, host } = await startBattle(site, { listed: true });
  const tournament = await host.post("/tournaments", {
    name: "Cup",
    format: "knockout",
    listed: true,
  });
  const listed = async () => [
    (await host.get("/games")).items.length,
    (await host.get("/tournaments")).items.length,
  ];
  expect(await listed()).toEqual([1, 1]);
  await boss.post(`/admin/games/${id}/unlist`);
  await boss.post(`/admin/tournaments/${tournament.id}/unlist`);
  await boss.post(`/admin/tournaments/${tournament.id}/name`, { name: "Bowl" });
  await site.pass(1_000);
  expect(await listed()).toEqual([0, 0]);
  expect([
    (await host.view(id)).listed,
    (await host.get(`/tournaments/${tournament.id}`)).name,
  ]).toEqual([false, "Bowl"]);
});

test.each(["Admin", "Shithead"])(
  "%s is refused wherever a player or an event is named",
  async (name) => {
    const [guest, fleet] = [await site.guest(), [{ name: "Shithead", length: 3 }]];
    const { code } = await guest.post("/workshops", { name: "Class" });
    const refusals = await Promise.all([
      site.client().refusal("POST", "/guests", { name }),
      site.client().refusal("POST", "/guests", { name, bot: true }),
      site.client().refusal("POST", "/accounts", { name, password: "correct horse" }),
      guest.refusal("POST", "/me/name", { name }),
      boss.refusal("POST", "/me/bots", { name }),
      guest.refusal("POST", "/tournaments", { name, format: "arena" }),
      guest.refusal("POST", "/workshops", { name }),
      guest.refusal("POST", "/games", { opponent: "invite", rules: { fleet } }),
      fetch(`${site.origin}/new_game?workshop=${code}&name=${name}`).then(
        async (reply) => `${reply.status} ${(await reply.json()).error.code}`,
      ),
    ]);
    expect(refusals).toEqual(Array(9).fill("400 invalid_request"));
    const { body } = await guest.request("POST", "/games", {
      opponent: "invite",
      rules: { fleet },
    });
    expect(body.error.message).toMatch(/^"rules.fleet\[0\].name" .*, so choose another/);
    await guest.post("/games", {
      opponent: "invite",
      rules: { fleet: [...PRESETS.classic.fleet, { name: "Moby Dick", length: 2 }] },
    });
  },
);
