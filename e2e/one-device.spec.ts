import { allPoints, formatCell, PRESETS, parseFleet, pointsOf } from "@/lib/rules";
import { CONNECTION_ERRORS } from "./support/cable";
import { expect, PHONE, test } from "./support/fixtures";

/** The cells of the fleet that is being arranged. */
async function arrangedCells({ page }) {
  const ships = await page
    .getByRole("button", { name: /, \w+ to \w+$/ })
    .evaluateAll((all) => all.map((ship) => ship.ariaLabel));
  return parseFleet(ships.map((label) => label.split(", ")[1].replace(" to ", "-")).join(" "))
    .flatMap(pointsOf)
    .map(formatCell);
}

/** The cell is aimed at. The first of many taps on it fires, and its board stays to be read. */
async function tapsCannotFireTwice(player, cell, target) {
  const { page } = player;
  const board = page.getByRole("grid", { name: `${target}’s waters` });
  const { x, y, width, height } = await player.cell(cell, board).boundingBox();
  for (let taps = 0; taps < 5; taps++) await page.touchscreen.tap(x + width / 2, y + height / 2);
  await expect(page.locator(".shared-large").getByRole("grid")).toHaveAccessibleName(
    `${target}’s waters`,
  );
  await expect(player.headline).toHaveText(`${target}’s turn`);
  await expect(page.getByRole("button", { name: /, (miss|hit|aimed)/ })).toHaveCount(1);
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
  await player.keepsTheSite();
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
  await player.more("Resign");
  await expect(player.text(/^(Mia|Leo) loses, since/)).toBeVisible();
  await player.press(player.button("Keep playing"));
  await player.closeMenu();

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
    if (shots === 0) await tapsCannotFireTwice(player, cell, target);
    else await player.button(`Fire at ${cell}`).press("Enter");
  }
  await expect(player.text("Mia sank Leo’s fleet in 9 shots.")).toBeVisible();
  await player.press(player.button("Review"));
  await player.press(player.button("Next move"));
  await expect(player.text(/^Move 2 of 1\d/)).toBeVisible();
  await player.press(player.link("Back to the game"));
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
  await player.keepsTheSite();
  await player.page.context().setOffline(true);
  await player.press(player.page.getByRole("button", { name: /Cadet/ }));
  await expect(player.text("The server cannot be reached")).toBeVisible();
  await expect(player.page).toHaveURL("/");
  await player.page.context().setOffline(false);
  await expect(player.text("The server cannot be reached")).toBeHidden();
});
