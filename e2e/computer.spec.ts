import { expect, test } from "./support/fixtures";

test("one browser finishes a game against the computer, by keyboard alone", async ({
  newPlayer,
}) => {
  const { page, headline, ...player } = await newPlayer();
  const { keyboard } = page;
  async function tabTo(locator) {
    await expect(locator).toBeEnabled();
    for (let presses = 0; presses < 40; presses++) {
      if (await locator.evaluate((element) => element === document.activeElement)) return;
      await keyboard.press("Tab");
    }
    throw new Error("Tab never reached it.");
  }

  await page.goto("/");
  await tabTo(player.button("Play the computer"));
  await keyboard.press("Enter");
  const carrier = player.button(/^Carrier/);
  await tabTo(carrier);
  const before = await carrier.getAttribute("aria-label");
  await keyboard.press("r");
  await expect(carrier).not.toHaveAttribute("aria-label", before);
  await keyboard.type("e5");
  await expect(carrier).toHaveAttribute("aria-label", /^Carrier, E5 to/);
  await tabTo(player.button("Shuffle"));
  await keyboard.press("Enter");
  await tabTo(player.button("Ready"));
  await keyboard.press("Enter");

  await expect(headline).toHaveText("Your shot");
  await tabTo(player.cell("A1"));
  const cells = [..."ABCDEFGHIJ"].flatMap((row) =>
    [1, 2, 3, 4, 5, 6, 7, 8, 9, 10].map((n) => row + n),
  );
  for (const cell of cells) {
    if (cell.endsWith("2")) await keyboard.press("ArrowRight");
    else await keyboard.type(cell);
    await keyboard.press("Enter");
    await expect(player.cell(cell)).toHaveAttribute("aria-label", /miss|hit|sunk/);
    await expect(headline).toHaveText(/Your shot|Victory|Defeat/);
    if ((await headline.textContent()) !== "Your shot") break;
  }
  await expect(player.text(/sank .* fleet in \d+ shots/)).toBeVisible();
  await expect(player.enemy.getByRole("button", { name: /Carrier/ })).toHaveCount(5);
});

test("the chosen level is remembered, and is who turns up", async ({ newPlayer }) => {
  const player = await newPlayer();
  await player.openLobby("Captain");
  await player.page.reload();
  await expect(player.text("Captain · no clock")).toBeVisible();
  await player.playComputer();
  await expect(player.text(/Captain computer is ready/)).toBeVisible();
});

test("a signed-in player's rematch with the computer is playable at once", async ({
  newPlayer,
}) => {
  const player = await newPlayer();
  await player.page.goto("/signup");
  await player.signUp("regular");
  await player.openLobby({ mode: "Streak" });
  await player.playComputer();
  await player.ready();
  await player.resign();
  const { rules } = await player.view();
  await player.press(player.button("Rematch"));
  await player.ready();
  await player.fire("A1");
  const rematch = await player.view();
  expect(rematch.rules).toEqual(rules);
  expect(rematch.players[rematch.seat]).toMatchObject({ name: "regular", kind: "account" });
});
