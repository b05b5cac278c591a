import { expect, PHONE, test } from "./support/fixtures";
import { playToEnd, startBattle } from "./support/player";

test("Salvo: targets are marked, unmarked and fired together, to the end", async ({
  newPlayer,
}) => {
  const [host, friend] = [await newPlayer(), await newPlayer(PHONE)];
  await startBattle(host, friend, { rules: "salvo" });
  const { ships, water } = await friend.waters();
  for (const cell of [ships[15], ships[16], water[0], water[1], water[0]])
    await host.cell(cell).click();
  await host.page.reload();
  await expect(host.button("3 of 5 marked")).toBeDisabled();
  for (const cell of [water[2], water[3]]) await host.cell(cell).click();
  await host.button("Fire 5 of 5").press("Enter");
  await expect(host.cell(water[3])).toBeFocused();
  const volley = `You hit 2 of 5 (${ships[15]}, ${ships[16]}) and sank their Destroyer.`;
  await expect(host.text(volley)).toBeVisible();
  await expect(friend.headline).toHaveText("Your 4 shots");
  await playToEnd(host, friend);
});

test("Streak: a hit earns another shot", async ({ newPlayer }) => {
  const [host, friend] = [await newPlayer(), await newPlayer()];
  await startBattle(host, friend, { rules: "streak" });
  await expect(friend.text("A hit earns another turn.")).toBeVisible();
  const { ships, water } = await friend.waters();
  for (const cell of [ships[0], ships[1], water[0]]) await host.fire(cell);
  await expect(friend.headline).toHaveText("Your shot");
});

test("Sea Battle: the water around a wreck is marked", async ({ newPlayer }) => {
  const [host, friend] = [await newPlayer(), await newPlayer()];
  await startBattle(host, friend, { rules: "sea-battle" });
  await host.fire((await friend.waters()).ships.at(-1));
  const empty = (await host.marks(host.enemy)).filter((label) => label.endsWith("no ship fits"));
  expect([3, 5, 8]).toContain(empty.length);
});

test("custom rules are previewed, remembered, shown on the invite and played", async ({
  newPlayer,
}) => {
  const [host, friend] = [await newPlayer(), await newPlayer()];
  const { page } = host;
  await host.openLobby("Me");
  await host.choose("Custom…");
  await page.getByLabel("Rows").selectOption("5");
  await page.getByLabel("Columns").selectOption("6");
  await host.choose("Kept apart");
  await expect(host.text("The fleet is too crowded on a board of 5 by 6.")).toBeVisible();
  await expect(host.button("Use these rules")).toBeDisabled();
  for (const _ of [1, 2, 3]) await host.button("Remove ship 1").click();
  await page.getByLabel("Name of ship 1").fill("Nautilus");
  await page.getByLabel("Shots a turn").selectOption("2");
  await host.choose("Which ship was hit");
  await host.button("Use these rules").click();

  await page.reload();
  const link = await host.invite();
  await friend.page.goto(link);
  await expect(friend.text("2 ships on 5 × 6. 2 shots a turn. Ships may not touch")).toBeVisible();
  await friend.join(link);
  await host.ready();
  await friend.ready();
  const { ships, water } = await friend.waters();
  await host.fire(ships[0], water[0]);
  await expect(host.text(`You hit 1 of 2 (Nautilus at ${ships[0]}).`)).toBeVisible();
  await playToEnd(host, friend);
});

test("a ship's name that the site refuses is named, wherever its rules are used", async ({
  newPlayer,
}) => {
  const player = await newPlayer();
  player.expectedErrors.push(/status of 400/);
  for (const [path, action] of [
    ["/tournaments/new", "Make the tournament"],
    ["/", "Cadet"],
  ]) {
    await player.page.goto(path);
    await player.choose("Custom…");
    await player.page.getByLabel("Name of ship 2").fill("Shithead");
    await player.press(player.button("Use these rules"));
    await player.press(player.button(action));
    await expect(player.text(/^Name of ship 2 .*, so choose another\.$/)).toBeVisible();
  }
});

test("How to play covers the modes", async ({ newPlayer }) => {
  const player = await newPlayer(PHONE);
  await player.openLobby();
  await player.menu("How to play");
  const modes = player.page.getByRole("heading", { level: 3 });
  await expect(modes).toHaveText([
    "Classic",
    "Skirmish",
    "Salvo",
    "Streak",
    "Sea Battle",
    "Arsenal",
    "Islands",
    "Shapes",
    "Blind salvo",
  ]);
});
