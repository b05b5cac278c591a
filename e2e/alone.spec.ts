import {
  allPoints,
  EXTRAS,
  formatCell,
  pointsOf,
  readShip,
  readShot,
  untriedPoints,
} from "@/lib/rules";
import { CONNECTION_ERRORS } from "./support/cable";
import { DESKTOP, expect, JOURNEY, PHONE, test } from "./support/fixtures";
import { inspect } from "./support/inspect";

/** The fleet of a date, as a second attempt by a fresh guest shows it. */
async function dailyCells(request, origin, daily) {
  const post = async (path, data, headers) =>
    (await request.post(`${origin}/api/v1${path}`, { data, headers })).json();
  const headers = { Authorization: `Bearer ${(await post("/guests", { bot: true })).token}` };
  let hunt = await post("/hunts", { daily }, headers);
  for (const cell of allPoints(hunt.rules).map(formatCell)) {
    if (!hunt.over) hunt = await post(`/hunts/${hunt.id}/shots`, { cells: [cell] }, headers);
  }
  return { hunt, cells: hunt.fleet.map(readShip).flatMap(pointsOf).map(formatCell) };
}

async function fireAt(player, cell) {
  await player.press(player.cell(cell, player.page.getByRole("grid")));
  if (player.touch) await player.press(player.button(`Fire at ${cell}`));
}

test("a visitor hunts the daily fleet from the lobby, shares it, and is coached", async ({
  newPlayer,
  ownServer,
  request,
}) => {
  // The server's date is never the player's. Its page comes with its own day's fleet, once made.
  const { origin: baseURL } = await ownServer({ TZ: "Etc/GMT+12" });
  const serversDay = new Date().toLocaleDateString("en-CA", { timeZone: "Etc/GMT+12" });
  const firstAnswer = async () => (await request.get(`${baseURL}/daily`)).text();
  expect(await firstAnswer()).not.toMatch(/Par is \d+/);
  await request.get(`${baseURL}/api/v1/daily?today=${serversDay}`);
  expect(await firstAnswer()).toMatch(/Par is \d+/);

  const viewport = { width: 375, height: 550 };
  const player = await newPlayer({
    ...PHONE,
    viewport,
    baseURL,
    timezoneId: "Pacific/Kiritimati",
    permissions: ["clipboard-read", "clipboard-write"],
  });
  const { page } = player;
  await player.openLobby();
  await player.press(player.link("Hunt it"));
  await expect(player.text(/^Par is \d+/)).toBeVisible();
  const today = await page.evaluate(() => new Date().toLocaleDateString("en-CA"));
  const { cells, hunt: spoiler } = await dailyCells(request, baseURL, today);
  const water = allPoints(spoiler.rules)
    .map(formatCell)
    .find((cell) => !cells.includes(cell));

  await player.press(player.cell(water));
  for (const part of [player.enemy, player.button(`Fire at ${water}`)])
    await expect(part).toBeInViewport({ ratio: 1 });
  // The first shot also begins the hunt, and stays marked meanwhile.
  const underWay = new Promise((resolve) => page.route("**/shots", resolve, { times: 1 }));
  await player.press(player.cell(water));
  const shot = await underWay;
  await expect(player.cell(water)).toHaveAccessibleName(/aimed/);
  await player.press(player.cell(cells[0]));
  await shot.continue();
  await expect(player.text(`${water} is a miss.`)).toBeVisible();
  await expect(player.button(`Fire at ${cells[0]}`)).toBeEnabled();
  await page.goto(`/hunt/${spoiler.id}/review`);
  await expect(player.headline).toHaveText("No peeking");
  await player.openLobby();
  // By key, since a quick tap on a cell where the link was would be dropped as a double tap.
  await player.link("Go on · 1 shot so far").press("Enter");
  await player.press(player.button(`Fire at ${cells[0]}`));
  await expect(player.cell(cells[0])).toHaveAccessibleName(/hit/);
  for (const cell of cells.slice(1, -1)) {
    await fireAt(player, cell);
    await expect(player.cell(cell)).toHaveAccessibleName(/hit|sunk/);
  }
  await fireAt(player, cells.at(-1));

  await expect(player.headline).toHaveText("18 shots");
  await expect(player.text(/^\d+ under par/)).toBeVisible();
  await expect(page.getByRole("main")).toContainText(/Shot quality\d+%Luck\+[\d.]+Day in a row1/);
  await expect(page.getByRole("region", { name: "Scores" })).toContainText("First to finish");
  await expect(player.text(/^The next fleet sails in/)).toBeVisible();
  await inspect(player, "daily result");
  await player.press(player.button("Share"));
  await expect(player.text("Copied.")).toBeVisible();
  const shared = await page.evaluate(() => navigator.clipboard.readText());
  expect(shared).toMatch(
    new RegExp(
      `^Battleship · .+\n18 shots · \\d+ under par\n🟦🟥[🟥⬛\n]+${baseURL}/daily\\?date=${today}$`,
      "u",
    ),
  );

  await player.press(player.link("Review"));
  await expect(player.button("Try this shot again")).toBeVisible();
  await player.press(player.link("Back to the result"));
  await player.press(player.button("Earlier days"));
  await player.press(page.getByRole("dialog").getByRole("link").nth(1));
  await expect(player.text("does not count for your streak")).toBeVisible();
  await player.press(player.button("Practice"));
  await player.press(player.button("Skirmish"));
  await expect(player.headline).toHaveText("Skirmish practice");
  await fireAt(player, "D4");
  await expect(player.text(/^D4 is a/)).toBeVisible();
  await player.menu("My games");
  await expect(page.getByRole("region", { name: "Hunts" })).toContainText(
    /Skirmish practice Unfinished.*18 shots/,
  );
});

test(
  "puzzles are answered by keyboard and by touch, each with its reason",
  JOURNEY,
  async ({ newPlayer }) => {
    const [player, scout] = [await newPlayer(DESKTOP), await newPlayer(PHONE)];
    const { page } = player;
    const reason = (each) => each.page.getByRole("main").getByRole("status");
    await scout.page.goto("/puzzles");
    const untried = scout.page.getByRole("grid").getByRole("button", { name: /untried$/ });
    await fireAt(scout, await untried.first().getAttribute("data-cell"));
    await expect(reason(scout)).toContainText(/^(Right|\w+ could be empty)\./);

    // The scout finds each answer first, which counts for the scout alone.
    async function solution() {
      // Without the page's list, a puzzle with land or shapes would be swapped for another.
      const puzzle = await player.api("GET", `/puzzles/next?plays=${EXTRAS}`);
      const open = untriedPoints(puzzle.rules, puzzle.shots.map(readShot)).map(formatCell);
      const { cells } = await scout.api("POST", `/puzzles/${puzzle.id}/answer`, { cell: open[0] });
      return { sure: cells[0], wrong: open.find((cell) => !cells.includes(cell)) };
    }
    async function type(cell) {
      await page.keyboard.type(cell);
      await page.keyboard.press("Enter");
    }

    await player.startComputerGame();
    await page.goto("/puzzles");
    await expect(player.cell("A1", page.getByRole("grid"))).toBeFocused();
    const first = await solution();
    // The next puzzle is fetched ahead, and that fails.
    player.expectedErrors.push(CONNECTION_ERRORS);
    await page.route("**/puzzles/next?*", (route) => route.abort(), { times: 1 });
    await type(first.sure);
    await expect(reason(player)).toContainText(new RegExp(`^Right\\. .*${first.sure}`));
    await expect(player.button("Next puzzle")).toBeFocused();
    await page.keyboard.press("Enter");

    await expect(player.text("Which untried cell")).toBeVisible();
    const { sure, wrong } = await solution();
    await type(wrong);
    await expect(player.button("Next puzzle")).toBeFocused();
    await page.reload();
    await expect(player.button("Next puzzle")).toBeFocused();
    await expect(reason(player)).toContainText(
      new RegExp(`^${wrong} could be empty\\..* sure hit was ${sure}\\.`),
    );
    await expect(player.cell(wrong, page.getByRole("grid"))).toHaveAccessibleName(
      `${wrong}, untried`,
    );
    await expect(player.cell(sure, page.getByRole("grid"))).toHaveAccessibleName(
      /^\w+, (Battleship|Cruiser|Submarine|Destroyer), sure$/,
    );
    await inspect(player, "puzzle");
    await player.menu("My games");
    await expect(page.getByRole("region", { name: "Puzzle rating" })).toContainText("1 of 2 right");
    await page.goBack();
    await player.button("Next puzzle").press("Enter");
    const { rating } = await player.api("GET", "/puzzles/next");
    await expect(page.getByRole("main")).toContainText(`Your rating${rating}`);
  },
);

test("lessons are played on a board, correct a wrong pick, and are remembered", async ({
  newPlayer,
}) => {
  const player = await newPlayer(PHONE);
  const { page } = player;
  await player.openLobby();
  await player.press(player.link(/^New to Battleship/));
  await player.press(player.link(/^Finish a wounded ship/));
  await fireAt(player, "A1");
  await expect(player.text("Not A1: that is not beside a hit.")).toBeVisible();
  await expect(player.cell("A1")).toHaveAccessibleName(/untried/);
  for (const [cells, onward] of [
    ["C4 B3 D3 E3", "Go on"],
    ["D2 D1", "Go on"],
    ["C5 D5", null],
  ]) {
    for (const cell of cells.split(" ")) await fireAt(player, cell);
    await page.reload();
    await expect(onward ? player.button(onward) : player.link("Next lesson")).toBeFocused();
    if (onward) await player.button(onward).press("Enter");
  }
  await expect(player.link("Next lesson")).toBeFocused();
  await inspect(player, "lesson");
  await player.link("All lessons").press("Enter");
  await player.link(/^Finish a wounded ship/).press("Enter");
  await expect(player.cell("C4")).toHaveAccessibleName(/untried/);

  await page.goto("/learn/hiding");
  await expect(player.button("Ready")).toBeDisabled();
  await expect(player.button(/^Battleship/)).toBeFocused();
  for (const [ship, keys] of [
    [/^Battleship/, "a1"],
    [/^Destroyer/, "rf6"],
  ]) {
    await expect(player.button(ship)).toBeEnabled();
    await player.button(ship).focus();
    await page.keyboard.type(keys);
    await page.reload();
  }
  await player.press(player.button("Ready"));
  await player.press(player.link("All lessons"));
  await expect(player.headline).toHaveText("Learn");
  await page.reload();
  const done = [/Finish a wounded ship/, /Hide your fleet/];
  await expect(player.link(/Done$/)).toHaveText(done);

  // The ticks pass to whoever this visitor becomes, and leave the browser with them.
  await page.goto("/signup");
  await player.signUp("learner");
  await expect.poll(() => page.evaluate(() => localStorage.getItem("lessons-done"))).toBeNull();
  const elsewhere = await newPlayer();
  await elsewhere.page.goto("/signin?next=/learn");
  await elsewhere.submitAccount("Sign in", "learner");
  await expect(elsewhere.link(/Done$/)).toHaveText(done);
  await Promise.all([page.waitForEvent("load"), player.menu("Sign out")]);
  await expect(player.link("Sign in").first()).toBeAttached();
  await page.goto("/learn");
  await expect(player.button("Sound")).toBeEnabled();
  await expect(player.link(/Done$/)).toHaveCount(0);
});

test("every page goes by the reader's own date, whatever their device's clock or a link says", async ({
  newPlayer,
  server,
  request,
}) => {
  const [west, east] = ["Etc/GMT+12", "Pacific/Kiritimati"];
  const dateIn = (timeZone) => new Date().toLocaleDateString("en-CA", { timeZone });
  const player = await newPlayer({ ...DESKTOP, timezoneId: west });
  const { page } = player;
  await page.clock.setSystemTime(Date.now() + 5 * 86_400_000);
  await page.goto(`/daily?date=${dateIn(east)}`);
  await expect(player.text(/the same for everyone/)).toBeVisible();
  await expect(player.headline).toHaveText("Today’s fleet");
  const { cells } = await dailyCells(request, server.origin, dateIn(west));
  await player.press(player.cell(cells[0]));
  await expect(player.cell(cells[0])).toHaveAccessibleName(/hit/);

  // Further east, the same hunt is an earlier day's.
  const traveller = await newPlayer({
    ...DESKTOP,
    timezoneId: "Etc/GMT-12",
    storageState: await page.context().storageState(),
  });
  await traveller.openLobby();
  await expect(traveller.page.getByRole("region", { name: "Yesterday’s fleet" })).toContainText(
    "Go on",
  );
});
