import { DESKTOP, expect, PHONE, test } from "./support/fixtures";
import { seatTwo, startBattle } from "./support/player";

/** Gives a function that tells how many sources of sound have started since it was last called. */
async function listenTo({ page }) {
  await page.addInitScript(() => {
    window.started = [];
    for (const { prototype } of [AudioScheduledSourceNode, AudioBufferSourceNode]) {
      const { start } = prototype;
      prototype.start = function (...when) {
        window.started.push(this);
        start.apply(this, when);
      };
    }
  });
  return () => page.evaluate(() => window.started.splice(0).length);
}

test("shots sound until muted, and a win is celebrated once unless motion is reduced", async ({
  newPlayer,
}) => {
  const host = await newPlayer({ ...DESKTOP, reducedMotion: "no-preference" });
  const friend = await newPlayer();
  const sounds = await listenTo(host);
  for (const { page } of [host, friend]) {
    await page.addInitScript(() => {
      window.animated = [];
      addEventListener("animationstart", (event) => window.animated.push(event.animationName));
    });
  }
  const animations = ({ page }) => page.evaluate(() => window.animated);
  await seatTwo(host, friend);
  for (const player of [host, friend]) await player.ready();
  const { ships } = await friend.waters();
  await sounds();
  await host.fire(ships.at(-1));
  await expect.poll(sounds).toBeGreaterThan(0);

  await host.press(host.button("Sound"));
  await host.page.reload();
  await expect(host.button("Sound")).toHaveAttribute("aria-pressed", "false");
  await friend.fire("A1");
  await host.fire(ships.at(-2));
  await friend.resign();
  await expect
    .poll(() => animations(host))
    .toEqual(expect.arrayContaining(["spread", "founder", "flutter"]));
  expect(await sounds()).toBe(0);
  // The fade that guards against a double tap is all that is left.
  await expect.poll(() => animations(friend)).toEqual(["arrive"]);
  await host.page.reload();
  await expect(host.page.locator(".celebration")).toHaveCount(0);
});

test("a background tab tells of a friend and of a turn, by title, icon and bell", async ({
  newPlayer,
}) => {
  const [host, friend] = [await newPlayer(), await newPlayer()];
  const icon = host.page.locator("link[rel=icon]").last();
  const sounds = await listenTo(host);
  await host.openLobby("Me");
  const link = await host.invite();
  await host.ready();
  const plainTitle = await host.page.title();
  await host.setHidden(true);
  await friend.join(link);
  await expect(host.page).toHaveTitle(/^● Guest \d+ joined/);
  await expect(icon).toHaveAttribute("href", /^data:/);
  await expect.poll(sounds).toBeGreaterThan(0);
  await friend.ready();
  await expect(host.page).toHaveTitle(/^● Your shot/);
  await expect.poll(sounds).toBeGreaterThan(0);
  const challenge = { opponent: { user: (await friend.view()).players[0].handle } };
  await friend.api("POST", "/games", challenge);
  await expect(host.page).toHaveTitle(/challenges you/);
  await host.setHidden(false);
  await expect(host.page).toHaveTitle(`(1) ${plainTitle}`);
  await expect(icon).toHaveAttribute("href", /icon\.svg/);

  await host.resign();
  await host.press(host.button("Rematch"));
  await host.setHidden(true);
  await friend.press(friend.button("Accept"));
  await expect(host.headline).toHaveText("Arrange your fleet");
  await host.isLive();
  await expect(host.page).toHaveTitle(/^\(1\) ● /);
});

test("the theme follows the system until it is set, and then needs no script", async ({
  newPlayer,
}) => {
  const [DARK, LIGHT] = ["rgb(11, 22, 34)", "rgb(246, 243, 236)"];
  const player = await newPlayer({ ...DESKTOP, colorScheme: "dark" });
  await player.openLobby();
  await expect(player.page.locator("body")).toHaveCSS("background-color", DARK);
  await player.press(player.button("Menu"));
  await player.choose("Light");
  await expect(player.page.locator("body")).toHaveCSS("background-color", LIGHT);

  const storageState = await player.page.context().storageState();
  const { page } = await newPlayer({ colorScheme: "dark", javaScriptEnabled: false, storageState });
  await page.goto("/");
  await expect(page.locator("body")).toHaveCSS("background-color", LIGHT);
});

test("the site can be added to a home screen", async ({ newPlayer }) => {
  const { page } = await newPlayer(PHONE);
  await page.goto("/");
  const linked = (rel) => page.locator(`link[rel=${rel}]`).getAttribute("href");
  const manifest = await (await page.request.get(await linked("manifest"))).json();
  expect(manifest).toMatchObject({ name: "Battleship", start_url: "/", display: "standalone" });
  const apple = { src: await linked("apple-touch-icon"), sizes: "180x180" };
  for (const { src, sizes } of [...manifest.icons, apple]) {
    const png = await (await page.request.get(src)).body();
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }
});

test("a small phone can aim on the largest board, and chat above its keyboard", async ({
  newPlayer,
}) => {
  const host = await newPlayer({ ...PHONE, viewport: { width: 320, height: 568 } });
  const friend = await newPlayer();
  await startBattle(host, friend, { rules: { rows: 16, columns: 16 } });
  await host.press(host.cell("O15"));
  for (const way of ["down", "right", "right"])
    await host.press(host.button(`Move the aim ${way}`));
  for (const part of [host.enemy, host.button("Fire at P16")]) {
    await expect(part).toBeInViewport({ ratio: 1 });
  }
  await host.press(host.button("Fire at P16"));
  await expect(friend.cell("P16", friend.own)).toHaveAccessibleName(/miss|hit/);

  await host.press(host.button("Chat"));
  await host.page.setViewportSize({ width: 320, height: 290 });
  await expect(host.page.getByRole("textbox", { name: "Message" })).toBeInViewport({ ratio: 1 });
});

test("a screen reader is taken to the battle, and hears the opponent's shot once", async ({
  newPlayer,
}) => {
  const [host, friend] = [await newPlayer(), await newPlayer()];
  await seatTwo(host, friend);
  for (const player of [host, friend]) await player.ready();
  await expect(friend.cell("A1")).toBeFocused();
  await friend.page.evaluate(() => {
    window.spoken = [];
    const LIVE = "[role=log], [role=status], [role=alert], [aria-live]";
    new MutationObserver((changes) => {
      const regions = changes.map(({ target }) => (target.closest ? target : target.parentElement));
      for (const region of new Set(regions.map((element) => element?.closest(LIVE)))) {
        if (region) window.spoken.push(region.textContent);
      }
    }).observe(document.body, { subtree: true, childList: true, characterData: true });
  });
  const [cell] = (await friend.waters()).water;
  await host.fire(cell);
  await expect(friend.headline).toHaveText("Your shot");
  expect(await friend.page.evaluate(() => window.spoken)).toEqual([
    expect.stringMatching(`^Guest \\d+ missed at ${cell}\\. Your shot$`),
  ]);
  await friend.resign();
  await expect(friend.headline).toBeFocused();
});

test("a banner covers no control, and tells the time left on a device whose date is wrong", async ({
  newPlayer,
}) => {
  const [player, rival] = [await newPlayer(), await newPlayer()];
  const { page } = player;
  await page.clock.setSystemTime(Date.now() + 2 * 86_400_000);
  for (const each of [player, rival]) {
    await each.startComputerGame();
  }
  await player.ready();
  const boards = new Map();
  for (const width of [1280, 1024, 768, 375]) {
    await page.setViewportSize({ width, height: 720 });
    boards.set(width, await player.enemy.boundingBox());
  }
  const request = { opponent: "invite", turnSeconds: 5 * 86_400 };
  const { inviteCode } = await player.api("POST", "/games", request);
  await rival.api("POST", `/invites/${inviteCode}/accept`, {});
  const banner = page.getByRole("complementary", { name: "Notice" });
  await expect(banner).toBeVisible();

  const coveredBy = (element) => {
    const own = element.getBoundingClientRect();
    const isUnder = ({ left, right, top, bottom }) =>
      left < own.right && right > own.left && top < own.bottom && bottom > own.top;
    return [...document.querySelectorAll("a, button, input")]
      .filter((control) => control.checkVisibility({ visibilityProperty: true }))
      .filter((control) => !element.contains(control) && isUnder(control.getBoundingClientRect()))
      .map((control) => control.outerHTML);
  };
  for (const [width, board] of boards) {
    await page.setViewportSize({ width, height: 720 });
    // A click fires, so the board must not move under the mouse.
    expect(await player.enemy.boundingBox(), `at ${width} px`).toEqual(board);
    expect(await banner.evaluate(coveredBy), `at ${width} px`).toEqual([]);
  }
  await player.press(player.button("Notices, 1 waiting"));
  await expect(page.getByRole("dialog")).toContainText("5 days left");
});

test("a first visit fits a small phone, and a returning player's turn comes first", async ({
  newPlayer,
}) => {
  const player = await newPlayer(PHONE);
  await player.openLobby("Me");
  for (const name of ["Invite a friend", "Random", "Cadet", "Captain", "Admiral"])
    await expect(player.button(name)).toBeInViewport({ ratio: 1 });
  await player.playComputer();
  await player.ready();
  await player.openLobby();
  expect((await player.link(/Your turn$/).boundingBox()).y).toBeLessThan(120);

  await player.menu("Train");
  for (const name of [/^Puzzles/, /^New to Battleship/, "Hunt it"])
    await expect(player.link(name)).toBeVisible();
  await player.menu("Settings");
  for (const name of ["Whale", "Pink"]) await player.choose(name);
  await player.press(player.button("Use this emblem"));
  await expect(player.page.getByRole("banner").locator("[data-colour=pink] use")).toHaveAttribute(
    "href",
    "#whale",
  );
});
