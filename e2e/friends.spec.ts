import { DESKTOP, expect, JOURNEY, PHONE, test } from "./support/fixtures";
import { playToEnd, startBattle } from "./support/player";
import { LAN_HOST } from "./support/server";

test(
  "two browsers go from invite to victory, and the winner finds it on their profile",
  JOURNEY,
  async ({ newPlayer, server }) => {
    // Plain HTTP on a name other than localhost, as on a home network, and the friend by touch.
    const baseURL = server.origin.replace("127.0.0.1", LAN_HOST);
    const [host, friend] = [await newPlayer({ ...DESKTOP, baseURL }), await newPlayer(PHONE)];
    await host.openLobby("Me");
    const link = await host.invite();
    expect(link).toMatch(new RegExp(`^${baseURL}/join/\\w{9}$`));
    await expect(host.text("works only on this network")).toBeVisible();
    await host.press(host.button("Copy"));
    await expect(host.button("Copied")).toBeVisible();
    await host.ready();

    await friend.page.goto(link);
    await expect(friend.headline).toHaveText(/^Guest \d+ invites you/);
    await expect(friend.text("One shot a turn")).toBeVisible();
    await friend.join(link);
    await expect(host.text(/is placing ships/)).toBeVisible();
    await friend.ready();

    const [{ ships }, { water }] = [await friend.waters(), await host.waters()];
    for (const turn of [0, 1, 2]) {
      await host.fire(ships[9 + turn]);
      await friend.fire(water[turn]);
    }
    await expect(host.text(`You sank their Cruiser at ${ships[11]}.`)).toBeVisible();
    await expect(friend.text(/sank your Cruiser/)).toBeVisible();
    await expect(host.page.getByRole("img", { name: "Cruiser, 3 long, sunk" })).toHaveCount(1);
    await expect(host.page.getByRole("list", { name: "Moves" }).getByRole("listitem")).toHaveCount(
      6,
    );
    await playToEnd(host, friend);
    const hostShips = (await host.waters()).ships;
    await expect(friend.cell(hostShips[0])).toHaveAccessibleName(`${hostShips[0]}, Carrier`);

    await host.more("Sign up to keep your games");
    await host.signUp("mira");
    await host.menu("My games");
    await expect(host.page).toHaveURL(/\/u\/mira$/);
    await host.press(host.link(/^Won against Guest \d+ Classic · 17 shots/));
    await expect(host.headline).toHaveText("Victory!");
    expect(await host.marks(host.enemy)).toHaveLength(17);
  },
);

test("an invite survives a preview and the host's absence, and seats one person", async ({
  newPlayer,
  request,
}) => {
  const [host, friend, late] = [await newPlayer(PHONE), await newPlayer(), await newPlayer()];
  await host.openLobby();
  const link = await host.invite();
  const game = host.page.url();
  await host.press(host.button("QR code"));
  await expect(host.page.getByRole("img", { name: "QR code of the link" })).toBeVisible();
  await host.page.goto("about:blank");

  const preview = await (await request.get(link)).text();
  expect(preview).toMatch(/<meta property="og:title" content="Guest \d+ invites you to play/);
  const picture = await request.get(/property="og:image" content="([^"]+)"/.exec(preview)[1]);
  expect(picture.headers()["content-type"]).toBe("image/png");
  await friend.join(link);
  await late.page.goto(link);
  await expect(late.headline).toHaveText("The seat is taken");
  await late.press(late.link("Watch the game"));
  await expect(late.page).toHaveURL(game);
  for (const player of [host, friend]) {
    await player.page.goto(link);
    await expect(player.page).toHaveURL(game);
    await expect(player.headline).toHaveText("Arrange your fleet");
  }
});

test("a cancelled invite says so", async ({ newPlayer }) => {
  const [host, friend] = [await newPlayer(), await newPlayer()];
  await host.openLobby("Me");
  const link = await host.invite();
  await host.press(host.button("Cancel invite"));
  await host.page.getByRole("dialog").getByRole("button", { name: "Cancel invite" }).click();
  await expect(host.headline).toHaveText("Invite closed");
  await friend.page.goto(link);
  await expect(friend.headline).toHaveText("This invite is closed");
  await host.openLobby();
  await expect(host.text("no clock · you fire first")).toBeVisible();
});

test("resigning asks first, and the lobby lists the game until then", async ({ newPlayer }) => {
  const [host, friend] = [await newPlayer(), await newPlayer()];
  await startBattle(host, friend);
  await host.more("Resign");
  await host.press(host.button("Keep playing"));
  await host.closeMenu();
  await host.press(host.link("Play"));

  await host.press(host.link(/^Guest .* Your turn$/));
  await host.resign();
  await expect(friend.headline).toHaveText("Victory!");
  await expect(friend.text(/^Guest \d+ resigned\.$/)).toBeVisible();
});

test("a name is offered on inviting and on joining, and finds its player for a challenge", async ({
  newPlayer,
}) => {
  const [host, friend, stranger] = [await newPlayer(), await newPlayer(PHONE), await newPlayer()];
  const name = ({ page }) => page.getByLabel("Your name");
  await host.openLobby();
  // next-auth refuses with a 401, which the browser logs.
  host.expectedErrors.push(/status of 401/);
  await name(host).fill("Admiral");
  await host.press(host.button("Invite a friend"));
  await expect(host.text("Your name is reserved")).toBeVisible();
  await name(host).fill(" Abuela ");
  const link = await host.invite();

  await friend.page.goto(link);
  await expect(friend.headline).toHaveText(/^Abuela guest invites you/);
  const offered = await name(friend).inputValue();
  await friend.press(friend.button("Join the game"));
  await expect(host.text(`${offered} is placing ships`)).toBeVisible();
  await friend.isLive();
  await friend.openLobby();
  await name(friend).fill("Bo");
  await friend.playComputer();
  await expect(host.text("Bo guest has joined.")).toBeVisible();

  await stranger.openLobby();
  const search = stranger.page.getByRole("searchbox", { name: "Find a player" });
  await search.fill("abue");
  await expect(stranger.page.getByRole("search").getByRole("status")).toHaveText(/^No/);
  await host.menu("Settings");
  await expect(host.page.getByRole("radio", { name: "Only people I know" })).toBeChecked();
  await host.choose("Anyone");
  await expect.poll(async () => (await host.api("GET", "/me/privacy")).reach).toBe("anyone");
  await search.fill("abuel");
  const flagBeside = (locator) => locator.locator("[data-flag]").getAttribute("data-flag");
  expect(await flagBeside(stranger.link("Abuela guest"))).toBe(
    await flagBeside(host.link("Abuela guest")),
  );
  await stranger.press(stranger.button("Challenge"));
  await stranger.press(stranger.button("Send the challenge"));
  await expect(host.text("challenges you")).toBeVisible();
});

test("each stage fits a laptop and a phone with its bars, and a stray tap only aims", async ({
  newPlayer,
}) => {
  const short = { ...PHONE, viewport: { width: 375, height: 550 } };
  const [host, friend, fan] = [await newPlayer(short), await newPlayer(), await newPlayer(short)];
  const allInView = (...parts) =>
    Promise.all(parts.map((part) => expect(part).toBeInViewport({ ratio: 1 })));
  await host.openLobby("Me");
  const link = await host.invite();
  await allInView(host.button("Copy"), host.page.locator(".board-water"), host.button("Ready"));
  await friend.join(link);
  await host.ready();
  await friend.ready();
  await host.press(host.cell("C3"));
  await host.press(host.cell("D4"));
  expect((await host.view()).players[0].shots).toEqual([]);
  const enemyShips = host.page
    .getByRole("list", { name: /^Guest \d+’s ships/ })
    .filter({ visible: true });
  await allInView(host.headline, host.enemy, host.own, host.button("Fire at D4"), enemyShips);
  await expect(enemyShips).toHaveAttribute("data-names", /^Carrier 5/);
  await host.press(host.cell("D4"));
  await expect(friend.page.getByRole("log", { name: "Last move" })).toHaveText(
    / at D4\. Your shot$/,
  );
  const overflow = () => document.documentElement.scrollHeight - window.innerHeight;
  expect(await friend.page.evaluate(overflow)).toBe(0);

  await host.press(host.button("Moves"));
  await expect(host.page.getByRole("dialog").getByRole("listitem")).toHaveText(
    /D4 (miss|hit)\s+\d\d:\d\d:\d\d$/,
  );
  await host.press(host.button("Close"));
  await fan.page.goto(host.page.url());
  await allInView(
    ...(await fan.page.getByRole("grid").all()),
    fan.button("Previous move"),
    fan.button("Live"),
  );
  await friend.resign();
  await allInView(host.headline, host.button("Rematch"));
});
