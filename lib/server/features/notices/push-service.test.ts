import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { afterAll, expect, onTestFinished, test, vi } from "vitest";
import { PushService } from "./push-service";
import { startPushService } from "./testing/push-service";

const HOUR = 3_600_000;
const NOW = Date.UTC(2030, 0, 1);
const standIn = await startPushService();
afterAll(() => standIn.stop());

function newSender(service = standIn) {
  const sender = { now: NOW, warnings: [] };
  const log = { warn: (details) => sender.warnings.push(details) };
  const pushes = new PushService("secret", [service.origin], { clock: () => sender.now, log });
  sender.send = ({ subscription }, { siteOrigin = "https://example.org", deadline = null } = {}) =>
    pushes.send(
      { endpoint: subscription.endpoint, ...subscription.keys, siteOrigin },
      { message: { tag: "game" }, deadline },
    );
  return sender;
}

test.each([
  [[500], { retryInMs: 30_000 }],
  [[502], { retryInMs: 30_000 }],
  [[503, { "Retry-After": "120" }], { retryInMs: 120_000 }],
  [[429, { "Retry-After": "Tue, 01 Jan 2030 00:10:00 GMT" }], { retryInMs: 600_000 }],
  [[429, { "Retry-After": "Mon, 31 Dec 2029 00:00:00 GMT" }], { retryInMs: 1_000 }],
  [[429, { "Retry-After": "999999" }], { retryInMs: HOUR }],
  [[400], "refused"],
])("the answer %j comes to %j", async (answer, delivery) => {
  expect(await newSender().send(standIn.newBrowser(answer))).toEqual(delivery);
});

test("a refused connection is tried again, and the log has each failure's cause", async () => {
  const closed = await startPushService();
  closed.stop();
  const [first, second] = [newSender(closed), newSender()];
  expect(await first.send(closed.newBrowser())).toEqual({ retryInMs: 30_000 });
  await second.send(standIn.newBrowser([403, {}, '{"reason":"BadJwtToken"}']));
  expect([...first.warnings, ...second.warnings]).toMatchObject([
    { service: closed.origin, reason: expect.stringContaining("ECONNREFUSED") },
    { status: 403, reason: expect.stringContaining("BadJwtToken") },
  ]);
});

test("a silent service is given up on after 10 s, even across a garbage collection", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => vi.useRealTimers());
  const sender = newSender();
  const delivery = sender.send(standIn.newBrowser("nothing"));
  setFlagsFromString("--expose-gc");
  runInNewContext("gc")();
  vi.advanceTimersByTime(10_000);
  vi.useRealTimers();
  expect(await delivery).toEqual({ retryInMs: 30_000 });
  expect(sender.warnings).toMatchObject([{ reason: "No answer." }]);
});

test("a push lives until its deadline, or for 14 days if it has none", async () => {
  const [sender, browser] = [newSender(), standIn.newBrowser()];
  for (const deadline of [NOW + 240 * HOUR, NOW + 300_000, NOW - 1, null])
    await sender.send(browser, { deadline });
  const lifetimes = browser.pushes.map(({ headers }) => Number(headers.ttl));
  expect(lifetimes).toEqual([864_000, 300, 60, 1_209_600]);
});

test.each([
  ["https://play.example.org", "https://play.example.org"],
  ["https://laptop.local", "mailto:battleship@example.org"],
  ["https://192.168.1.7:8443", "mailto:battleship@example.org"],
  ["http://localhost:3000", "mailto:battleship@example.org"],
])("a site at %s signs as %s", async (siteOrigin, sub) => {
  const browser = standIn.newBrowser();
  await newSender().send(browser, { siteOrigin });
  const [, claims] = browser.pushes[0].headers.authorization.split(".");
  expect(JSON.parse(Buffer.from(claims, "base64url"))).toMatchObject({ sub, aud: standIn.origin });
});

test("a token is used again for hours, and replaced before it expires", async () => {
  const [sender, browser] = [newSender(), standIn.newBrowser()];
  for (const hours of [0, 2, 11]) {
    sender.now = NOW + hours * HOUR;
    await sender.send(browser);
  }
  const [first, ...later] = browser.pushes.map(({ headers }) => headers.authorization);
  expect(later.map((token) => token === first)).toEqual([true, false]);
});
