import { PRESETS } from "@/lib/rules";
import { shipsOf } from "@/lib/server/testing/client";
import { expect, PHONE, test } from "./support/fixtures";
import { playToEnd, startBattle } from "./support/player";

for (const [mode, rules] of [
  ["Islands", "islands"],
  ["Shapes", "shapes"],
  ["Blind salvo", "blind-salvo"],
]) {
  test(`${mode} is played to its end by touch against the keyboard, and reviewed`, async ({
    newPlayer,
  }) => {
    const [toucher, typist] = [await newPlayer(PHONE), await newPlayer()];
    await toucher.openLobby({ mode });
    await typist.join(await toucher.invite());
    await toucher.ready();
    await typist.button("Ready").press("Enter");
    typist.press = (locator) => locator.press("Enter");
    expect((await toucher.view()).rules).toEqual(PRESETS[rules]);
    await playToEnd(toucher, typist);
    await toucher.press(toucher.link("Review"));
    await expect(toucher.page.getByRole("region", { name: "The coach" })).toBeVisible({
      timeout: 60_000,
    });
    const deductions = toucher.page.getByRole("region", { name: "What could be worked out" });
    await expect(deductions).toHaveCount(Number(rules === "blind-salvo"));
  });
}

test("Blind salvo: cells bear their salvo, and choosing one lights its cells and its count", async ({
  newPlayer,
}) => {
  const [host, friend] = [await newPlayer(), await newPlayer()];
  await startBattle(host, friend, { rules: "blind-salvo" });
  const [theirs, ours] = [await friend.waters(), await host.waters()];
  const first = [...theirs.ships.slice(-2), ...theirs.water.slice(0, 3)];
  await host.fire(...first);
  await expect(host.page.getByRole("log", { name: "Last move" })).toContainText(
    "You hit 2 of 5. Sunk: Destroyer.",
  );
  await expect(
    friend.text(`hit 2 of 5 (${first[0]}, ${first[1]}) and sank your Destroyer.`),
  ).toBeVisible();
  await friend.fire(...ours.water.slice(0, 4));
  await host.fire(...theirs.water.slice(3, 8));
  await expect(host.cell(theirs.water[3])).toHaveAccessibleName(
    `${theirs.water[3]}, miss, salvo 2, in which 0 of 5 hit`,
  );

  const lit = host.page.locator(".salvo-number[data-lit=true]");
  await expect(lit).toHaveText(Array(5).fill("2"));
  await host.page.getByRole("radio", { name: /^Salvo 2: no hits/ }).press("ArrowLeft");
  await expect(lit).toHaveText(Array(5).fill("1"));
  await expect(host.text("Salvo 1: 2 hits. Sunk: Destroyer.")).toBeVisible();
  await host.cell(theirs.water[3]).click({ force: true });
  await expect(lit).toHaveText(Array(5).fill("2"));
});

test("pencil notes are made three ways, survive a reload, and never fire", async ({
  newPlayer,
}) => {
  const [host, friend] = [await newPlayer(), await newPlayer(PHONE)];
  await startBattle(host, friend);
  await host.cell("A1").click({ button: "right" });
  await host.cell("A2").focus();
  for (const key of ["b", "2", "w"]) await host.page.keyboard.press(key);
  await friend.press(friend.button("Pencil"));
  await host.fire("J10");
  for (const cell of ["C3", "C3", "D4"]) await friend.press(friend.cell(cell));

  for (const player of [host, friend]) await player.page.reload();
  await expect(host.cell("A1")).toHaveAccessibleName("A1, untried, noted as ship");
  await expect(host.cell("B2")).toHaveAccessibleName("B2, untried, noted as water");
  await expect(friend.cell("C3")).toHaveAccessibleName("C3, untried, noted as water");
  await expect(friend.button("Pencil")).toHaveAttribute("aria-pressed", "true");
  await expect(friend.page.locator("[data-note]")).toHaveCount(2);
  expect((await host.view()).players.map(({ shots }) => shots.length)).toEqual([1, 0]);
});

test("a shaped ship turns and mirrors by mouse, touch and keyboard", async ({ newPlayer }) => {
  const rules = { fleet: [{ name: "Hook", shape: ["XXX", "X.."] }] };
  for (const player of [await newPlayer(), await newPlayer(PHONE)]) {
    await player.startComputerGame({ rules });
    await player.api("POST", "/me/layouts", {
      name: "Middle",
      rules,
      ships: [{ cells: ["E4", "E5", "E6", "F4"] }],
    });
    await player.press(player.button("Layouts"));
    await player.press(player.button("Middle"));
    const hook = player.button(/^Hook/);
    const liesAt = (cells) =>
      expect(hook).toHaveAccessibleName(
        `Hook, ${new Intl.ListFormat("en-GB").format(cells.split(" "))}`,
      );
    await player.press(hook.locator("span").first());
    await liesAt("E3 E4 F4 G4");
    if (player.touch) await player.press(player.button("Mirror ship"));
    else await hook.locator("span").first().click({ button: "right" });
    await liesAt("E4 E5 F4 G4");
    for (const key of ["x", "r"]) await hook.press(key);
    await liesAt("D4 E2 E3 E4");
  }
});

test("layouts are saved, turned and mirrored whole, and offered only where they fit", async ({
  newPlayer,
}) => {
  const player = await newPlayer(PHONE);
  await player.startComputerGame();
  await player.api("POST", `/games/${player.gameId}/fleet`, { ships: shipsOf() });
  await player.api("POST", `/games/${player.gameId}/resign`, {});
  await player.startComputerGame();
  await player.press(player.button("Layouts"));
  await player.press(player.button("My last fleet"));
  await player.press(player.button("Turn all"));
  await expect(player.button("Carrier, A10 to E10")).toBeVisible();
  await player.press(player.button("Mirror all"));
  await player.press(player.button("Layouts"));
  await player.page.getByLabel("Name for the layout").fill("Ambush");
  await player.press(player.button("Save this layout"));
  await expect(player.button("Ambush")).toBeVisible();

  await player.startComputerGame({ rules: "salvo" });
  await player.press(player.button("Layouts"));
  await player.press(player.button("Ambush"));
  await expect(player.button("Carrier, A1 to E1")).toBeVisible();
  await player.startComputerGame({ rules: "islands" });
  await player.press(player.button("Layouts"));
  await expect(player.text("Layouts that do not fit these rules")).toBeVisible();
  await expect(player.button(/^(Ambush|My last fleet)$/)).toHaveCount(0);
});

test("the editor paints land and draws a shape, and its rules are saved and shared", async ({
  newPlayer,
}) => {
  const [maker, friend] = [await newPlayer(), await newPlayer(PHONE)];
  const { page } = maker;
  await maker.openLobby();
  await maker.choose("Custom…");
  await maker.press(maker.button("Random map"));
  await expect(maker.text(/1\d cells are land/)).toBeVisible();
  await maker.press(maker.button("Open sea"));
  await maker.press(maker.button("Paint land"));
  for (const cell of ["B2", "B3"])
    await maker.cell(cell, page.getByRole("grid", { name: "Paint land" })).click();
  await maker.press(maker.button("Draw the shape of ship 5"));
  const canvas = page.getByRole("grid", { name: "Draw the shape of ship 5" });
  await maker.cell("B3", canvas).click();
  await expect(maker.text("The Destroyer is in pieces.")).toBeVisible();
  await expect(maker.button("Use these rules")).toBeDisabled();
  await maker.cell("B2", canvas).click();
  await page.getByLabel("Name for these rules").fill("Gran’s way");
  await maker.press(maker.button("Save these rules"));
  await expect(maker.button("Gran’s way")).toBeVisible();

  await friend.page.goto(await page.getByLabel("Link to these rules").inputValue());
  await expect(friend.headline).toHaveText("Gran’s way");
  await friend.press(friend.button("Use these rules"));
  await expect(friend.button("Cadet")).toBeVisible();
  await friend.page.reload();
  await friend.playComputer();
  const { rules } = await friend.view();
  expect([rules.land, rules.fleet[4].shape]).toEqual([
    ["B2", "B3"],
    ["XX.", ".XX"],
  ]);
  await friend.page.goto("/rules?rules={");
  await expect(friend.headline).toHaveText("These rules cannot be played");
});

test("the lesson on counts is finished by reasoning", async ({ newPlayer }) => {
  const player = await newPlayer();
  await player.page.goto("/learn/counts");
  const pick = (cell) => player.cell(cell, player.page.getByRole("grid")).click();
  await pick("A2");
  await expect(player.text("Not A2: a ship there could not give those counts.")).toBeVisible();
  for (const cells of [["C3"], ["B3", "A3"]]) {
    for (const cell of cells) await pick(cell);
    await player.press(player.button("Go on"));
  }
  await pick("B4");
  await expect(player.link("All lessons")).toBeVisible();
});
