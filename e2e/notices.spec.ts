import { WHOLE_BROWSER } from "./support/browsers";
import { DESKTOP, expect, PHONE, test } from "./support/fixtures";
import { LAN_HOST } from "./support/server";

// The headless shell shows no notifications.
test.use({ launchOptions: WHOLE_BROWSER });

test("the service worker shows a push, and a page that cannot have them says why", async ({
  newPlayer,
  server,
}) => {
  const player = await newPlayer({
    ...DESKTOP,
    serviceWorkers: "allow",
    permissions: ["notifications"],
  });
  const { page } = player;
  const device = await page.context().newCDPSession(page);
  const registered = new Promise((resolve) =>
    device.on(
      "ServiceWorker.workerRegistrationUpdated",
      ({ registrations: [first] }) => first && resolve(first.registrationId),
    ),
  );
  await device.send("ServiceWorker.enable");
  await player.openLobby();
  await player.keepsTheSite();
  const message = {
    title: "Battleship",
    body: "Your turn against Ben",
    path: "/game/abc",
    tag: "abc",
    count: 1,
  };
  const [worker] = page.context().serviceWorkers();
  await worker.evaluate(() => {
    const show = registration.showNotification.bind(registration);
    registration.showNotification = (...values) =>
      show(...values).then(() => Object.assign(self, { shown: values }));
  });
  await device.send("ServiceWorker.deliverPushMessage", {
    origin: server.origin,
    registrationId: await registered,
    data: JSON.stringify(message),
  });
  await expect
    .poll(() => worker.evaluate(() => self.shown))
    .toMatchObject(["Battleship", { body: message.body, tag: "abc", data: "/game/abc" }]);

  for (const [baseURL, reason] of [
    [server.origin.replace("127.0.0.1", LAN_HOST), "only on HTTPS"],
    [server.origin, "not allowed for this site"],
  ]) {
    const host = await newPlayer({ ...DESKTOP, baseURL, permissions: [] });
    await host.openLobby();
    await host.invite();
    await host.press(host.button("Notify me when I am away"));
    await expect(host.text(reason)).toBeVisible();
  }
});

test("games over days: notices arrive on another page, and one tap leads to the next game", async ({
  newPlayer,
}) => {
  const [player, friend] = [await newPlayer(PHONE), await newPlayer()];
  const { page } = player;
  await player.openLobby("Me", { mode: "Streak" }, "3 days");
  await friend.join(await player.invite());
  for (const each of [player, friend]) await each.ready();
  const first = player.gameId;
  await expect(page.getByRole("timer")).toHaveText("3 days");
  const [near, far] = [await player.waters(), await friend.waters()];
  await player.fire(far.water[0]);
  await player.menu("Leaderboard");
  await expect(player.button("Notices")).toBeVisible();
  for (const cell of [near.ships[0], near.ships[1], near.water[0]]) await friend.fire(cell);
  await expect(friend.headline).toHaveText(/^Guest \d+’s turn$/);
  await expect(player.text(/^Your turn against Guest/)).toBeVisible();
  await expect(page).toHaveTitle(/^\(1\) Leaderboard/);
  await player.press(player.button("Hide this notice"));

  const { id, inviteCode } = await player.api("POST", "/games", {
    opponent: "invite",
    first: "me",
    turnSeconds: 86_400,
  });
  await friend.api("POST", `/invites/${inviteCode}/accept`);
  for (const each of [player, friend])
    await each.api("POST", `/games/${id}/fleet`, { random: true });
  await player.openLobby();
  const running = page.getByRole("list", { name: "Your running games" }).getByRole("link");
  await expect(running).toHaveText([/Your turn · 2\d h left$/, /Your turn · 3 days left$/]);
  await player.press(player.button("Notices, 2 waiting"));
  await player.press(page.getByRole("dialog").getByRole("link").first());
  await player.fire("A1");
  await player.link("Next game").press("Enter");
  await expect(page).toHaveURL(`/game/${first}`);
  await expect(player.text(`hit 2 of 3 (${near.ships[0]}, ${near.ships[1]})`)).toBeVisible();
  await expect(player.button("Notices")).toBeVisible();
});
