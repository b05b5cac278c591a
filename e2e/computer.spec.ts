import { expect, JOURNEY, test } from "./support/fixtures";

test(
  "one browser finishes a game against the computer, by keyboard alone",
  JOURNEY,
  async ({ newPlayer }) => {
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
    await page.getByRole("radio", { name: "Classic" }).and(page.locator(":enabled")).waitFor();
    await tabTo(player.button("Cadet"));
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
  },
);

test("each way to play keeps its own options, and a level's card shows the record against it", async ({
  newPlayer,
}) => {
  const player = await newPlayer();
  await player.openLobby({ mode: "Skirmish" }, "2 min", "Me");
  await expect(player.button("Captain")).toHaveAccessibleDescription("Knows the tricks");
  await player.playComputer("Captain");
  await expect(player.text(/Captain computer is ready/)).toBeVisible();
  await player.ready();
  await expect(player.enemy.getByRole("button")).toHaveCount(49);
  await player.fire("A1");
  await player.resign();
  await player.press(player.link("Review"));
  await expect(player.button("Previous move")).toBeVisible();
  await player.page.goBack();
  await expect(player.page.getByRole("region", { name: "Result" })).toBeAttached();

  await player.page.goBack();
  await expect(player.button("Captain")).toHaveAccessibleDescription(/Won 0 of 1$/);
  await expect(player.page.getByRole("region", { name: "Play the computer" })).toContainText(
    "2 min a turn",
  );
  await player.invite();
  expect((await player.view()).turnSeconds).toBeNull();
});

test("a first win against a level is marked, and the second is not", async ({ newPlayer }) => {
  const player = await newPlayer();
  await player.becomeGuest();
  // The ship spans the board, so a diagonal hits it, and each volley after that earns another.
  const rules = {
    rows: 5,
    columns: 5,
    fleet: [{ name: "Barge", length: 5 }],
    shots: 5,
    again: true,
  };
  for (const marks of [1, 0]) {
    const { id } = await player.api("POST", "/games", {
      opponent: { computer: "random" },
      first: "me",
      rules,
    });
    await player.page.goto(`/game/${id}`);
    await player.ready();
    const diagonal = ["A1", "B2", "C3", "D4", "E5"];
    await player.fire(...diagonal);
    const [row, column] = (await player.view()).players[0].shots.find(
      (shot) => shot.result === "hit",
    ).cell;
    const others = (cells) => cells.filter((cell) => !diagonal.includes(cell));
    const [across, down] = [
      others([..."12345"].map((each) => row + each)),
      others([..."ABCDE"].map((each) => each + column)),
    ];
    const spare = others([..."ABCDE"].flatMap((each) => [..."12345"].map((n) => each + n))).filter(
      (cell) => !across.includes(cell) && !down.includes(cell),
    );
    await player.fire(...across, down[0]);
    if ((await player.view()).turn) await player.fire(...down.slice(1), ...spare.slice(0, 2));
    await expect(player.headline).toHaveText("Victory!");
    await expect(player.page.getByText("Your first win against Random")).toHaveCount(marks);
  }
});

test("a signed-in player's rematch with the computer is playable at once", async ({
  newPlayer,
}) => {
  const player = await newPlayer();
  await player.becomeAccount("regular");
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
