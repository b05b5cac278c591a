import { CONNECTION_ERRORS } from "./support/cable";
import { DESKTOP, expect, test } from "./support/fixtures";
import { startBattle } from "./support/player";

/** The next such request is carried out, and its answer is lost on the way back. */
function loseNextAnswer({ page }, path) {
  const lose = async (route) => {
    await route.fetch();
    await route.abort();
  };
  return page.route(`**/api/v1${path}`, lose, { times: 1 });
}

/** Stands between a page and its socket. `meddle` may hold back what it is given to send on. */
async function tapSocket({ page }) {
  const tap = { toServer: (_, send) => send(), toPage: (_, send) => send() };
  await page.routeWebSocket(/socket\.io/, (near) => {
    const far = near.connectToServer();
    near.onMessage((frame) => tap.toServer(frame, () => far.send(frame)));
    far.onMessage((frame) => tap.toPage(frame, () => near.send(frame)));
  });
  return tap;
}

test("a second try makes one game, one message and one account", async ({ newPlayer }) => {
  const [player, friend] = [await newPlayer(), await newPlayer()];
  const { page } = player;
  player.expectedErrors.push(CONNECTION_ERRORS);
  async function tryTwice(path, attempt) {
    await loseNextAnswer(player, path);
    await attempt();
    await expect(player.text("cannot be reached")).toBeVisible();
    await attempt();
  }
  await player.openLobby();
  await tryTwice("/games", () => player.press(player.button("Cadet")));
  await player.isLive();
  expect((await player.api("GET", "/me/games")).games).toHaveLength(1);

  await startBattle(player, friend);
  await expect(page.getByRole("textbox", { name: "Message" })).toBeEnabled();
  await player.api("POST", `/games/${player.gameId}/chat`, { text: "Hello" });
  await expect(player.text("Hello")).toBeVisible();
  await tryTwice("/games/*/chat", () => player.press(player.button("Nice shot")));
  await expect(player.text("cannot be reached")).toBeHidden();
  await expect(player.button("Send")).toBeEnabled();
  expect((await player.api("GET", `/games/${player.gameId}/chat`)).messages).toHaveLength(2);

  await page.goto("/signup");
  await tryTwice("/accounts", () => player.submitAccount("Sign up", "odile"));
  await expect(page.getByRole("textbox", { name: "Recovery code" })).toHaveValue(/^[\w-]{23}$/);
  await player.press(page.getByRole("banner").getByRole("link", { name: "odile" }));
  await expect(player.headline).toHaveText("odile");

  await page.route("**/api/**", (route) => route.abort());
  player.expectedErrors.push(/next-auth/);
  await player.menu("Sign out");
  await expect(player.text("You are still signed in")).toBeVisible();
});

test("a slow or deaf connection is called that, and does not set the clock wrong", async ({
  newPlayer,
}) => {
  const [host, friend] = [await newPlayer(), await newPlayer()];
  await startBattle(host, friend, { turnSeconds: 120 });
  const secondsShown = async ({ page }) => {
    const [minutes, seconds] = (await page.getByRole("timer").innerText()).split(":");
    return 60 * minutes + Number(seconds);
  };
  const tap = await tapSocket(host);
  let release;
  tap.toPage = (frame, send) => {
    if (release || !frame.includes('"serverTime"')) return send();
    release = send;
  };
  await host.page.reload();
  await expect.poll(() => release).toBeDefined();
  const heldAt = await secondsShown(friend);
  await expect.poll(() => secondsShown(friend)).toBeLessThanOrEqual(heldAt - 3);
  release();
  await expect
    .poll(async () => Math.abs((await secondsShown(host)) - (await secondsShown(friend))))
    .toBeLessThanOrEqual(1);

  tap.toPage = (frame, send) => frame.startsWith("43") || send();
  await host.press(host.cell("A1"));
  await expect(host.text("The connection is slow")).toBeVisible();
});

test("pages say how a game really stands", async ({ cable, newPlayer }) => {
  const options = { ...DESKTOP, baseURL: cable.origin };
  const [host, friend] = [await newPlayer(options), await newPlayer()];
  host.expectedErrors.push(CONNECTION_ERRORS);
  await host.startComputerGame();
  await host.openLobby("Me", "2 min");
  await friend.join(new URL(await host.invite()).pathname);
  await host.ready();
  await friend.ready();
  await host.fire("A1");
  const game = friend.page.url();

  await friend.page.goto("about:blank");
  await expect(host.headline).toHaveText(/^Guest \d+ is away$/);
  await host.press(host.link("Battleship"));
  await expect(host.button("Quick play")).toBeVisible();
  cable.cut();
  await host.page.goBack();
  await expect(host.cell("A1")).toHaveAccessibleName(/miss|hit/);
  cable.restore();
  await host.isLive();
  cable.cut();
  await expect(host.page.getByRole("timer", { name: "The clock is stopped" })).toBeVisible();
  cable.restore();

  await friend.page.goto(`${game}?move=0`);
  await friend.isLive();
  await host.resign();
  await expect(friend.headline).toHaveText("Victory!");
  await friend.press(friend.button("Spectators"));
  await expect(friend.text("Nobody has written here yet.")).toBeVisible();

  await friend.page.goto("/watch?page=9");
  await expect(friend.link("Go to the first page")).toBeVisible();
  await host.press(host.button("Rematch"));
  await host.press(host.link("Review"));
  await expect(friend.text(/offers a rematch/)).toBeVisible();
  await friend.press(friend.link("View"));
  await friend.press(friend.button("Accept"));
  await host.press(host.page.getByRole("complementary", { name: "Notice" }).getByRole("link"));
  await expect(host.headline).toHaveText("Arrange your fleet");
});

test("an aborted Quick play game says who ended it, and leads back to the queue", async ({
  newPlayer,
}) => {
  const [stayer, quitter] = [await newPlayer(), await newPlayer()];
  for (const player of [stayer, quitter]) {
    await player.openLobby({ mode: "Salvo" });
    await player.press(player.button("Quick play"));
  }
  await quitter.isLive();
  await quitter.api("POST", `/games/${quitter.gameId}/resign`);
  await expect(stayer.text(/^Guest \d+ called it off, so nobody won\.$/)).toBeVisible();
  await stayer.press(stayer.button("Find another opponent"));
  await expect(stayer.text("Looking for a Salvo opponent")).toBeVisible();
});
