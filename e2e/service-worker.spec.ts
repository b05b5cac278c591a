import { once } from "node:events";
import { createServer, request } from "node:http";
import { WHOLE_BROWSER } from "./support/browsers";
import { CONNECTION_ERRORS } from "./support/cable";
import { test as base, DESKTOP, expect } from "./support/fixtures";

// The headless shell has no notifications.
base.use({ launchOptions: WHOLE_BROWSER });

const test = base.extend({
  /** A reverse proxy before the site. It answers by itself wherever `statusFor` gives a status. */
  gateway: async ({ ownServer }, provide) => {
    const gateway = { statusFor: () => null };
    const listener = createServer((asked, answer) => {
      const status = gateway.statusFor(asked);
      if (status) return answer.writeHead(status).end("The proxy's own page");
      const { method, headers } = asked;
      const passed = request(server.origin + asked.url, { method, headers }, (reply) =>
        reply.pipe(answer.writeHead(reply.statusCode, reply.headers)),
      );
      asked.pipe(passed.on("error", () => answer.destroy()));
    });
    await once(listener.listen(0, "127.0.0.1"), "listening");
    gateway.origin = `http://127.0.0.1:${listener.address().port}`;
    const server = await ownServer({ PUSH_ORIGINS: gateway.origin });
    await provide(gateway);
    listener.close().closeAllConnections();
  },

  /** A guest who came through the proxy, which passes no WebSocket. */
  guest: async ({ newPlayer, gateway }, provide) => {
    const player = await newPlayer({
      ...DESKTOP,
      baseURL: gateway.origin,
      serviceWorkers: "allow",
      permissions: ["notifications"],
    });
    player.expectedErrors.push(CONNECTION_ERRORS, /WebSocket|status of (401|50\d)/);
    await player.page.addInitScript(standInForPushService);
    await provide(player);
  },
});

/** A real subscription would need Google's service. This one is kept in the page or the worker. */
function standInForPushService() {
  const remembered = globalThis.localStorage ?? {};
  const subscriptionFor = (key) => ({
    endpoint: `${location.origin}/push/${key}`,
    options: { applicationServerKey: Uint8Array.fromBase64(key, { alphabet: "base64url" }).buffer },
    // The site's own key serves as a valid one for the browser.
    toJSON: () => ({ keys: { p256dh: key, auth: "A".repeat(22) } }),
    unsubscribe: async () => delete remembered.pushKey,
  });
  PushManager.prototype.getSubscription = async () =>
    remembered.pushKey ? subscriptionFor(remembered.pushKey) : null;
  PushManager.prototype.subscribe = async ({ applicationServerKey: key }) => {
    if ((remembered.pushKey ?? key) !== key) throw new DOMException("", "InvalidStateError");
    remembered.pushKey = key;
    return subscriptionFor(key);
  };
}

async function openInvite(player) {
  await player.openLobby();
  await player.press(player.button("Invite a friend"));
  await expect(player.page).toHaveURL(/\/game\//);
}

async function expectSubscribedUnderSitesKey(player) {
  const { key } = await player.api("GET", "/push/key");
  await expect
    .poll(async () => (await player.api("GET", "/me/export")).pushSubscriptions)
    .toMatchObject([{ endpoint: expect.stringContaining(`/push/${key}`) }]);
}

test("a proxy's error for a site that is down shows the offline page", async ({
  guest,
  gateway,
}) => {
  await guest.openLobby();
  await guest.keepsTheSite();
  for (const status of [502, 503, 504]) {
    gateway.statusFor = () => status;
    await guest.page.goto("/leaderboard");
    await expect(guest.headline).toHaveText("You are offline");
  }
  gateway.statusFor = () => null;
  await guest.page.reload();
  await expect(guest.headline).toHaveText("Leaderboard");
});

test("Notify me says so if the worker cannot install, and works behind a password", async ({
  guest,
  gateway,
}) => {
  gateway.statusFor = ({ url }) => url === "/offline" && 500;
  await openInvite(guest);
  await guest.press(guest.button("Notify me when I am away"));
  await expect(guest.text("could not reach its notification service")).toBeVisible();

  gateway.statusFor = ({ headers }) => !headers.cookie && 401;
  await guest.press(guest.button("Notify me when I am away"));
  await expectSubscribedUnderSitesKey(guest);
});

test("a subscription under another key is replaced at the next visit", async ({ guest }) => {
  await openInvite(guest);
  await guest.keepsTheSite();
  await guest.page.evaluate(() => localStorage.setItem("pushKey", "AAAA"));
  await guest.page.reload();
  await expectSubscribedUnderSitesKey(guest);
});

test("the worker subscribes again when the browser changes its subscription", async ({ guest }) => {
  await openInvite(guest);
  await guest.keepsTheSite();
  const [worker] = guest.page.context().serviceWorkers();
  await worker.evaluate(standInForPushService);
  // Only the browser's own events can be waited on.
  await worker.evaluate(() => {
    dispatchEvent(Object.assign(new Event("pushsubscriptionchange"), { waitUntil() {} }));
  });
  await expectSubscribedUnderSitesKey(guest);
});
