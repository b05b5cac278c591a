import { createPublicKey, verify } from "node:crypto";
import { afterAll, expect, test } from "vitest";
import { startBattle } from "@/lib/server/testing/client";
import { sharedSite } from "@/lib/server/testing/test-site";
import { PushService } from "./push-service";
import { startPushService } from "./testing/push-service";

const service = await startPushService();
const site = sharedSite({
  SITE_NAME: "Harbour {club}",
  PUSH_ORIGINS: ` https://push.example.org , ${service.origin}/`,
});
afterAll(() => service.stop());

const HOUR = 3_600_000;

/** Lets errands fall due, and then their pushes be answered. */
async function settle(ms = 3_000) {
  await site.pass(ms);
  await site.pass(0);
}

async function subscribed(name, ...answers) {
  const [player, browser] = [await site.guest({ name }), service.newBrowser(...answers)];
  await player.post("/me/push", browser.subscription);
  return [player, browser];
}

/** A battle in which Ben has not fired yet, and whose host is told nothing until he does. */
async function awaitingBen(...answers) {
  const ben = await site.guest({ name: "Ben" });
  const game = await startBattle(site, { first: "opponent" }, [await site.guest(), ben]);
  const browser = service.newBrowser(...answers);
  await settle();
  await game.host.post("/me/push", browser.subscription);
  return { ...game, ben, browser };
}

test("a guest is pushed each thing once, signed with the site's key, and never what they did themselves", async () => {
  const [[ada, hers], [ben, his]] = [await subscribed("Ada"), await subscribed("Бен")];
  await ben.post("/me/privacy", { reach: "anyone" });
  const { id, inviteCode } = await ada.post("/games", {
    opponent: { user: "Бен" },
    first: "me",
    turnSeconds: 86_400,
  });
  for (const step of [
    () => ada.place(id),
    () => ada.place(id),
    () => ben.post(`/invites/${inviteCode}/accept`),
    () => ben.place(id),
    () => ada.fire(id, "A1"),
    () => site.pass(18 * HOUR),
    () => site.restart(),
    () => ben.post(`/games/${id}/resign`),
    () => ben.post(`/games/${id}/rematch`),
  ]) {
    await step();
    await settle();
  }
  expect(hers.bodies()).toEqual([
    "Бен joined your game",
    "Your turn against Бен",
    "You won against Бен",
    "Бен offers a rematch",
  ]);
  expect(his.bodies()).toEqual([
    "Ada challenges you",
    "Your turn against Ada",
    "Time is running out against Ada",
  ]);
  const { headers, ...message } = his.pushes[1];
  expect(message).toEqual({
    title: "Harbour {club}",
    body: "Your turn against Ada",
    path: `/game/${id}`,
    tag: id,
    count: 1,
  });
  expect(Number(headers.ttl)).toBeCloseTo(86_400, -2);
  expect(his.pushes[0].path).toBe(`/join/${inviteCode}`);

  const [, signed, signature, key] = /^vapid t=(.+)\.(.+), k=(.+)$/.exec(headers.authorization);
  expect(await site.client().get("/push/key")).toEqual({ key });
  const point = Buffer.from(key, "base64url");
  const jwk = {
    kty: "EC",
    crv: "P-256",
    x: point.toString("base64url", 1, 33),
    y: point.toString("base64url", 33),
  };
  const publicKey = {
    key: createPublicKey({ key: jwk, format: "jwk" }),
    dsaEncoding: "ieee-p1363",
  };
  expect(
    verify("sha256", Buffer.from(signed), publicKey, Buffer.from(signature, "base64url")),
  ).toBe(true);
});

test("both players are pushed a game that a tournament seats them at", async () => {
  const [[ada, hers], [ben, his]] = [await subscribed("Ada"), await subscribed("Ben")];
  const cup = { name: "Cup", format: "knockout", turnSeconds: 86_400 };
  const { id } = await ada.post("/tournaments", cup);
  for (const player of [ada, ben]) await player.post(`/tournaments/${id}/join`);
  await ada.post(`/tournaments/${id}/start`);
  await settle();
  expect([hers.pushes.length, his.pushes.length]).toEqual([1, 1]);
  await ada.ok("DELETE", `/tournaments/${id}`);
});

test("nobody is pushed a game that they are looking at, but a tab in the background is not looking", async () => {
  const { id, host, ben, browser } = await awaitingBen();
  const socket = await host.watch(id);
  await socket.emitWithAck("watch_notices", { lookingAt: id });
  await ben.fire(id, "A1");
  await settle();
  expect(browser.pushes).toEqual([]);
  await host.fire(id, "A1");
  await socket.emitWithAck("watch_notices", {});
  await ben.fire(id, "A2");
  await settle();
  expect(browser.bodies()).toEqual(["Your turn against Ben"]);
});

test("a push is in its player's language, or else in that of the browser that subscribed", async () => {
  const { id, host, ben } = await awaitingBen();
  const browser = service.newBrowser();
  host.headers = { "Accept-Language": "de-AT, en;q=0.5" };
  await host.post("/me/push", browser.subscription);
  await ben.fire(id, "A1");
  await settle();
  await host.post("/me/language", { language: "ru" });
  expect(await host.refusal("POST", "/me/language", { language: "tlh" })).toMatch(/^400 /);
  await host.fire(id, "A1");
  await ben.fire(id, "A2");
  await settle();
  expect(browser.bodies()).toEqual(["Du bist dran gegen Ben", "Ben ждёт вашего хода"]);
  expect(await host.get("/me/export")).toMatchObject({ language: "ru" });
});

test("410 ends a subscription, and 429 is tried again when it says, unless the turn has passed", async () => {
  const gone = await awaitingBen([410]);
  const [busy, late] = [await awaitingBen([429, { "Retry-After": 90 }]), await awaitingBen([429])];
  const moved = await awaitingBen([307, { Location: gone.browser.subscription.endpoint }]);
  const all = [gone, busy, late, moved];
  for (const { id, ben } of all) await ben.fire(id, "A1");
  await settle();
  await late.host.fire(late.id, "A1");
  await settle(60_000);
  expect(all.map(({ browser }) => browser.pushes.length)).toEqual([1, 1, 1, 1]);
  await settle(30_000);
  expect(all.map(({ browser }) => browser.pushes.length)).toEqual([1, 2, 1, 1]);
  const kept = all.map(async ({ host }) => (await host.get("/me/export")).pushSubscriptions.length);
  expect(await Promise.all(kept)).toEqual([0, 1, 1, 1]);
});

test("a service that never answers holds up no shot, no other push and no restart", async () => {
  const { id, host, ben, browser } = await awaitingBen("nothing");
  await ben.fire(id, "A1");
  await expect.poll(() => browser.pushes.length).toBe(1);
  await host.fire(id, "A1");
  await ben.fire(id, "A2");
  await expect.poll(() => browser.pushes.length).toBe(2);
  await site.restart();
  await settle(HOUR);
  expect(browser.pushes).toHaveLength(2);
});

test("a subscription ends with its sign-in, or when its player says", async () => {
  const [player, other] = [await site.browser(), await site.guest()];
  const count = () => site.prisma.pushSubscription.count({ where: { userId: player.user.id } });
  const subscriptions = Array.from({ length: 11 }, () => service.newBrowser().subscription);
  for (const subscription of subscriptions) await player.post("/me/push", subscription);
  await other.ok("DELETE", "/me/push", subscriptions[10]);
  expect(await count()).toBe(10);
  await player.ok("DELETE", "/me/push", subscriptions[10]);
  expect(await count()).toBe(9);
  await site.services.credentials.revoke(player.signInId);
  expect(await count()).toBe(0);
});

test("only the browsers' services and the host's own list are allowed, with keys that can be used", async () => {
  const allowing = new PushService("secret", [], {});
  for (const host of [
    "fcm.googleapis.com",
    "jmt17.google.com",
    "updates.push.services.mozilla.com",
    "web.push.apple.com",
    "wns2.notify.windows.com",
  ]) {
    expect(allowing.allows(`https://${host}/a`)).toBe(true);
    for (const other of [
      `http://${host}`,
      `https://${host}:8443`,
      `https://${host}.example.org`,
      `https://${host}@example.org`,
    ]) {
      expect(allowing.allows(`${other}/a`), other).toBe(false);
    }
  }
  const [player, { subscription }] = [await site.guest(), service.newBrowser()];
  // All different, since PostgreSQL would compress a repeated one to fit its index.
  const chinese = String.fromCodePoint(
    ...Array.from({ length: 1_500 }, (_, index) => 0x4e00 + ((index * 7_919) % 20_000)),
  );
  for (const [change, field] of [
    [{ endpoint: `${site.origin}/api/health` }, "endpoint"],
    [{ endpoint: "nowhere" }, "endpoint"],
    [{ endpoint: `${service.origin}/${chinese}` }, "endpoint"],
    [{ keys: { ...subscription.keys, p256dh: "A".repeat(87) } }, "keys.p256dh"],
    [{ keys: { ...subscription.keys, p256dh: "" } }, "keys.p256dh"],
    [{ keys: { ...subscription.keys, auth: "short" } }, "keys.auth"],
  ]) {
    expect(await player.request("POST", "/me/push", { ...subscription, ...change })).toMatchObject({
      status: 400,
      body: { error: { field } },
    });
  }
});
