import { execFileSync } from "node:child_process";
import { CONNECTION_ERRORS, layCable } from "./support/cable";
import { DESKTOP, expect, JOURNEY, test } from "./support/fixtures";
import { Player, seatTwo, startBattle } from "./support/player";
import { PROGRAM } from "./support/server";

const boards = (player) => Promise.all([player.marks(player.enemy), player.marks(player.own)]);

async function twoOnOwnServer(newPlayer, ownServer) {
  const server = await ownServer();
  const options = { ...DESKTOP, baseURL: server.origin };
  const [host, friend] = [await newPlayer(options), await newPlayer(options)];
  // A site that is starting answers 503.
  for (const player of [host, friend])
    player.expectedErrors.push(CONNECTION_ERRORS, /status of 503/);
  return { server, host, friend };
}

test(
  "a game survives the server being killed, without a reload",
  JOURNEY,
  async ({ newPlayer, ownServer }) => {
    const { server, host, friend } = await twoOnOwnServer(newPlayer, ownServer);
    await startBattle(host, friend);
    await host.fire("A1");
    await friend.fire("B2");
    const before = await boards(host);

    await server.stop("SIGKILL");
    await expect(host.text("Connection lost")).toBeVisible();
    await server.start();
    await host.isLive();
    expect(await boards(host)).toEqual(before);
    await host.fire("C3");
    await friend.fire("D4");
    expect((await friend.view()).version).toBe(8);
  },
);

test("a timed turn has the time that its stopped clock showed, after a real restart", async ({
  newPlayer,
  ownServer,
}) => {
  const { server, host, friend } = await twoOnOwnServer(newPlayer, ownServer);
  await startBattle(host, friend, { turnSeconds: 120 });
  const secondsOn = async (name) => {
    const [minutes, seconds] = (await host.page.getByRole("timer", { name }).innerText()).split(
      ":",
    );
    return 60 * Number(minutes) + Number(seconds);
  };

  await server.stop();
  const shown = await secondsOn(/stopped/i);
  await server.start();
  // Read from the server, as it stood when it could first be reached, so a slow machine changes nothing.
  const readyAt = Date.now();
  await host.isLive();
  expect(await secondsOn("Your time")).toBeLessThanOrEqual(shown);
  const spare = ((await host.view()).turn.deadline - readyAt) / 1000 - shown;
  expect(spare).toBeGreaterThan(0);
  expect(spare).toBeLessThan(8);
  await host.fire("A1");
});

test("a player whose connection drops is warned, then sees what they missed", async ({
  cable,
  newPlayer,
}) => {
  const [host, friend] = [await newPlayer(), await newPlayer()];
  friend.expectedErrors.push(CONNECTION_ERRORS);
  await startBattle(host, friend, { turnSeconds: 120 });
  await friend.page.goto(`${cable.origin}/game/${friend.gameId}`);
  await friend.isLive();
  cable.cut();
  await expect(friend.text("Connection lost")).toBeVisible();
  await host.fire("E5");
  await host.api("POST", `/games/${host.gameId}/chat`, { text: "Still there?" });
  // The first reading of the chat goes down a connection that has stalled, and is never answered.
  await friend.page.route("**/chat?*", () => {}, { times: 1 });
  cable.restore();
  await expect(friend.text("Still there?")).toBeVisible();
  await expect(friend.headline).toHaveText("Your shot");
  await expect(friend.cell("E5", friend.own)).toHaveAccessibleName(/miss|hit/);
  await expect(friend.text("Connection lost")).toBeHidden();
  const clocks = () =>
    Promise.all([host, friend].map(({ page }) => page.getByRole("timer").innerText()));
  await expect.poll(async () => new Set(await clocks()).size).toBe(1);
});

test("a player who is signed out or banned while cut off is told so on their return", async ({
  newPlayer,
  ownServer,
}) => {
  const { origin, environment } = await ownServer();
  const cable = await layCable(origin);
  const [player, elsewhere, admin] = [
    await newPlayer({ ...DESKTOP, baseURL: cable.origin }),
    await newPlayer({ ...DESKTOP, baseURL: origin }),
    await newPlayer({ ...DESKTOP, baseURL: origin }),
  ];
  player.expectedErrors.push(CONNECTION_ERRORS, /status of 40[13]/);
  async function whileCutOff(happen) {
    await player.startComputerGame();
    cable.cut();
    await expect(player.text("Connection lost")).toBeVisible();
    await happen();
    cable.restore();
  }
  for (const [each, name] of [
    [player, "marlow"],
    [admin, "warden"],
  ]) {
    await each.becomeAccount(name);
  }
  await elsewhere.page.goto("/signin");
  await elsewhere.submitAccount("Sign in", "marlow");
  await elsewhere.isSignedInAs("marlow");

  await whileCutOff(() => elsewhere.api("DELETE", "/me/sign-ins", {}));
  await expect(player.text("You have been signed out")).toBeVisible();
  await expect(player.link("Sign in")).toBeVisible();

  execFileSync(process.execPath, [PROGRAM, "admin", "warden"], { env: environment });
  await whileCutOff(async () => {
    const { user } = await (await player.page.request.get(`${origin}/api/v1/me`)).json();
    await admin.api("POST", `/admin/users/${user.handle}/ban`, { reason: "Rudeness" });
  });
  await expect(player.headline).toHaveText("You are banned from this site");
  cable.remove();
});

test("a tab whose files an upgrade took away reloads itself, to the same game and draft", async ({
  newPlayer,
}) => {
  const [host, friend] = [await newPlayer(), await newPlayer()];
  await seatTwo(host, friend);
  const gone = new URL("/_next/static/chunks/gone.js", host.page.url()).href;
  const afterIt = (route) => route.continue({ url: gone });
  const duringIt = (route) => route.fulfill({ status: 502 });
  const reloads = [];
  for (const [{ page, expectedErrors }, answer] of [
    [host, afterIt],
    [friend, duringIt],
  ]) {
    expectedErrors.push(/status of 502/, /Failed to load chunk/);
    await page.getByRole("textbox", { name: "Message" }).fill("Good lu");
    let isOld = true;
    page.on("request", (request) => (isOld &&= !request.isNavigationRequest()));
    await page.route("**/chunks/*.js", (route) => (isOld ? answer(route) : route.continue()));
    reloads.push(page.waitForEvent("load", { timeout: 0 }));
  }
  for (const player of [host, friend]) await player.press(player.button("Ready"));
  await reloads[0];
  await host.fire("A1");
  await host.resign();
  await Promise.all(reloads);
  await expect(friend.headline).toHaveText("Victory!");
  for (const { page } of [host, friend])
    await expect(page.getByRole("textbox", { name: "Message" })).toHaveValue("Good lu");
});

test("reloads and a second tab show every mark where it was", async ({ newPlayer }) => {
  const [host, friend] = [await newPlayer(), await newPlayer()];
  await startBattle(host, friend);
  const tab = new Player(await host.page.context().newPage());
  await tab.page.goto(host.page.url());
  for (const column of [1, 2, 3]) {
    await (column === 2 ? tab : host).fire(`A${column}`);
    await friend.fire(`J${column}`);
  }
  for (const player of [host, friend]) {
    await expect(player.page.getByRole("list", { name: "Moves" })).toContainText("J3");
    const before = await boards(player);
    expect(before[0]).toHaveLength(3);
    await player.page.reload();
    expect(await boards(player)).toEqual(before);
  }
  await expect.poll(() => boards(tab)).toEqual(await boards(host));
});

test("a guest continues in another browser by a private link", async ({ newPlayer }) => {
  const [first, second] = [await newPlayer(), await newPlayer()];
  await first.startComputerGame();
  await first.ready();
  await first.more("Continue in another browser");
  await second.page.goto(await first.page.getByLabel("Private link").inputValue());
  await second.press(second.button("Continue here"));
  await second.fire("B2");
  await first.press(first.button("Close").last());
  await first.closeMenu();
  await expect(first.cell("B2")).toHaveAccessibleName(/miss|hit/);
});
