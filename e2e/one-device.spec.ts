import { allPoints, formatCell, PRESETS, parseFleet, pointsOf } from "@/lib/rules";
import { CONNECTION_ERRORS } from "./support/cable";
import { DESKTOP, expect, PHONE, test } from "./support/fixtures";
import { startBattle } from "./support/player";
import { LAN_HOST } from "./support/server";

const workerState = async () => (await navigator.serviceWorker.getRegistration())?.active?.state;
const isKept = ({ page }) => expect.poll(() => page.evaluate(workerState)).toBe("activated");

/** The cells of the fleet that is being arranged. */
async function arrangedCells({ page }) {
  const ships = await page
    .getByRole("button", { name: /, \w+ to \w+$/ })
    .evaluateAll((all) => all.map((ship) => ship.ariaLabel));
  return parseFleet(ships.map((label) => label.split(", ")[1].replace(" to ", "-")).join(" "))
    .flatMap(pointsOf)
    .map(formatCell);
}

test("after one visit, two players finish a game on one phone with no network, and see no fleet", async ({
  newPlayer,
  ownServer,
}) => {
  const server = await ownServer();
  const player = await newPlayer({ ...PHONE, baseURL: server.origin, serviceWorkers: "allow" });
  const { page } = player;
  player.expectedErrors.push(CONNECTION_ERRORS, /Failed to fetch|status of 503/);
  await page.goto("/signup");
  await player.signUp("skipper");
  await isKept(player);
  await player.press(player.link(/^Same device/));
  await expect(player.button("Start")).toBeVisible();
  const kept = await page.evaluate(async () => {
    const cache = await caches.open((await caches.keys())[0]);
    const others = (await cache.keys()).filter(({ url }) => !url.includes("/_next/static/"));
    return Promise.all(
      others.map(async (request) => [
        new URL(request.url).pathname,
        /skipper\b/.test(await (await cache.match(request)).text()),
      ]),
    );
  });
  expect(Object.fromEntries(kept)).toEqual({
    "/icon.svg": false,
    "/local": false,
    "/offline": false,
  });

  await server.stop("SIGKILL");
  await page.context().setOffline(true);
  await page.goto("/leaderboard");
  await expect(player.headline).toHaveText("You are offline");
  await player.press(player.link("Play on this device").first());
  await player.choose("Skirmish");
  await page.getByLabel("Player 1").fill("Mia");
  await page.getByLabel("Player 2").fill("Leo");
  await player.press(player.button("Start"));

  const ships = page.locator(".sea [data-ship=afloat]");
  const fleets = {};
  for (const name of ["Mia", "Leo"]) {
    for (const lookAway of [
      () => page.evaluate(() => dispatchEvent(new Event("blur"))),
      () => page.reload(),
      null,
    ]) {
      await expect(player.headline).toHaveText(`Pass to ${name}`);
      await expect(ships).toHaveCount(0);
      await player.button(`I am ${name}`).press("Enter");
      await expect(player.headline).toHaveText(`${name}, arrange your fleet`);
      await expect(ships).toHaveCount(3);
      await lookAway?.();
    }
    fleets[name] = await arrangedCells(player);
    await player.ready();
  }

  await expect(page.getByRole("grid")).toHaveCount(2);
  await expect(ships).toHaveCount(0);
  await player.press(player.button("Peek at my fleet"));
  await player.button("I am Leo").press("Enter");
  expect((await player.marks(player.own)).map((label) => label.split(",")[0]).sort()).toEqual(
    fleets.Leo.toSorted(),
  );
  await player.press(player.button("Close"));
  await player.press(player.button("Resign"));
  await expect(player.text(/^(Mia|Leo) loses, since/)).toBeVisible();
  await player.press(player.button("Keep playing"));

  const water = allPoints(PRESETS.skirmish)
    .map(formatCell)
    .filter((cell) => !fleets.Mia.includes(cell));
  for (let shots = 0; fleets.Leo.length > 0; shots++) {
    if (shots === 5) await page.reload();
    await expect(player.headline).toHaveText(/’s turn$/);
    const [target, cells] = (await player.headline.textContent()).startsWith("Mia")
      ? ["Leo", fleets.Leo]
      : ["Mia", water];
    const cell = cells.pop();
    await player.press(player.cell(cell, page.getByRole("grid", { name: `${target}’s waters` })));
    await player.button(`Fire at ${cell}`).press("Enter");
  }
  await expect(player.text("Mia sank Leo’s fleet in 9 shots.")).toBeVisible();
  await player.press(player.button("Replay"));
  await player.press(player.button("Previous move"));
  await expect(player.headline).toHaveText(/^Move 1\d of/);
  await player.press(player.button("Rematch"));
  await player.button("I am Mia").press("Enter");
  await expect(player.text("Series: Mia 1–0 Leo")).toBeVisible();

  await player.press(player.button("New game"));
  await player.press(player.button("Forget this game"));
  await player.choose("Admiral");
  await player.press(player.button("Start"));
  await player.ready();
  for (const cell of ["A1", "A2"]) await player.fire(cell);
  expect((await player.marks(player.own)).join()).toMatch(/miss|hit/);
  await player.resign();
});

test("a visitor whose network has gone is told so, and stays in the lobby", async ({
  newPlayer,
}) => {
  const player = await newPlayer({ ...PHONE, serviceWorkers: "allow" });
  player.expectedErrors.push(CONNECTION_ERRORS, /Failed to fetch|CLIENT_FETCH_ERROR/);
  await player.openLobby();
  await isKept(player);
  await player.page.context().setOffline(true);
  await player.press(player.page.getByRole("button", { name: /Cadet/ }));
  await expect(player.text("The server cannot be reached")).toBeVisible();
  await expect(player.page).toHaveURL("/");
});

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
  await isKept(player);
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
  await startBattle(player, friend, { mode: "Streak" }, "3 days");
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
