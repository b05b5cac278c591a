import { readFileSync } from "node:fs";
import { expect, PHONE, test } from "./support/fixtures";
import { startBattle } from "./support/player";

const messages = ({ page }) =>
  page.getByRole("log", { name: "Messages" }).filter({ visible: true });

async function say({ page }, text) {
  const field = page.getByRole("textbox", { name: "Message" });
  await field.fill(text);
  await field.press("Enter");
}

/** What each board on the page says, in the order they are drawn. */
async function boards(player) {
  const grids = await player.page.getByRole("grid").all();
  return Promise.all(grids.map((grid) => player.marks(grid)));
}

test("a late spectator sees the same battle, rewinds, chats apart, and follows a rematch", async ({
  newPlayer,
}) => {
  const [host, friend, fan] = [await newPlayer(), await newPlayer(PHONE), await newPlayer()];
  await startBattle(host, friend, { listed: true });
  await host.fire("B2");
  await friend.fire("B2");

  await fan.page.goto("/watch");
  const card = fan.page.locator(`a[href="/game/${host.gameId}"]`);
  await expect(card).toContainText("2 shots");
  await host.fire("C3");
  await expect(card).toContainText("3 shots");
  await card.click();
  await expect(host.text("1 watching")).toBeVisible();
  expect(await boards(fan)).toEqual([
    await friend.marks(friend.enemy),
    await host.marks(host.enemy),
  ]);
  expect(await fan.page.evaluate(() => document.documentElement.scrollHeight)).toBe(720);

  await fan.button("Previous move").click();
  await friend.fire("D4");
  await expect(fan.headline).toHaveText("Move 2 of 4");
  expect((await boards(fan)).map((marks) => marks.length)).toEqual([1, 1]);
  await fan.button("Back to live").click();
  await expect(fan.headline).toHaveText(/is aiming/);

  await say(fan, "<b>Привет</b> 🚢");
  await expect(messages(fan)).toContainText("<b>Привет</b> 🚢");
  await say(host, "x".repeat(501));
  await expect(host.text("at most 500 characters")).toBeVisible();
  await expect(host.page.getByRole("textbox", { name: "Message" })).toHaveValue("x".repeat(501));
  await say(host, "x".repeat(500));
  await expect(friend.button("Chat, 1 unread")).toBeVisible();
  for (const corner of ["A1", "A10", "J1", "J10"]) await friend.cell(corner).tap({ trial: true });
  await friend.press(friend.button("Chat, 1 unread"));
  await friend.press(friend.button("Nice shot"));
  await friend.press(friend.button("Close"));
  await expect(friend.button("Chat")).toBeVisible();
  await host.page.reload();
  await expect(messages(host)).toHaveText(
    /^Guest \d+ x{500} \d\d:\d\dGuest \d+ Nice shot \d\d:\d\d$/,
  );
  await expect(messages(fan)).not.toContainText("Nice shot");
  await host.button("Mute chat").click();
  await expect(messages(host)).not.toContainText("Nice shot");
  await host.button("Unmute chat").click();

  await host.resign();
  await host.button("Spectators").click();
  await expect(messages(host)).toContainText("Привет");
  await host.button("Rematch").click();
  await friend.press(friend.button("Accept"));
  await expect(host.headline).toHaveText("Arrange your fleet");
  await expect(fan.page).toHaveURL(host.page.url());
});

test("a replay shows at every move what each player saw live", async ({ newPlayer }) => {
  const [host, friend, reader] = [await newPlayer(), await newPlayer(), await newPlayer()];
  await startBattle(host, friend, { rules: "streak" });
  const [near, far] = [await host.waters(), await friend.waters()];
  const turns = [
    [host, far.ships[15]],
    [host, far.ships[16]],
    [host, far.water[0]],
    [friend, near.ships[0]],
    [friend, near.water[0]],
    [host, far.water[1]],
  ];
  const seenLive = [];
  for (const [move, [player, cell]] of turns.entries()) {
    for (const { page } of [host, friend]) {
      await expect(page.getByRole("list", { name: "Moves" }).getByRole("listitem")).toHaveCount(
        move,
      );
    }
    // A spectator's page has the host's waters first, and a player's has the enemy's first.
    seenLive.push([(await boards(host)).reverse(), await boards(friend)]);
    await player.fire(cell);
  }
  await friend.resign();

  const { page } = reader;
  await reader.open(host.gameId);
  await page.getByRole("slider").fill("0");
  for (const [move, views] of seenLive.entries()) {
    await expect(reader.headline).toHaveText(`Move ${move} of 6`);
    for (const seat of [0, 1]) {
      await page.getByLabel("Show").selectOption(`${seat}`);
      expect(await boards(reader)).toEqual(views[seat]);
    }
    await reader.headline.click();
    await page.keyboard.press("ArrowRight");
  }
  await expect(reader.headline).toHaveText(/ won$/);

  await page.getByLabel("Show").selectOption("both");
  await reader.button(/^2 Guest/).click();
  await expect(page).toHaveURL(/\?move=2$/);
  expect((await boards(reader)).map((marks) => marks.length)).toEqual([17, 17]);
  await page.getByRole("slider").fill("4");
  await expect(reader.headline).toHaveText("Move 4 of 6");
  await page.getByLabel("Speed").selectOption("4");
  await reader.button("Play").click();
  await expect(reader.headline).toHaveText(/ won$/);

  const [download] = await Promise.all([page.waitForEvent("download"), reader.more("Download")]);
  expect(JSON.parse(readFileSync(await download.path(), "utf8")).moves).toHaveLength(6);

  // A link to a move opens the replay there, and the coach joins it on the same move.
  await page.goto(`/game/${host.gameId}?move=4`);
  await expect(reader.text("Move 4 of 6")).toBeVisible();
  const coach = page.getByRole("region", { name: "The coach" });
  await expect(coach).toContainText(near.ships[0], { timeout: 60_000 });
  await reader.button("Previous move").click();
  await expect(coach).toContainText(far.water[0]);
  await reader.button("Previous shot").click();
  await expect(reader.text("Move 2 of 6")).toBeVisible();
});
