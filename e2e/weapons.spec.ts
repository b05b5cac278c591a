import { DESKTOP, expect, PHONE, test } from "./support/fixtures";
import { inspect } from "./support/inspect";
import { startBattle } from "./support/player";

const SHIPS = ["A1 right", "C3 down", "J8 right", "E5 right", "H1 right"].map((text) => {
  const [at, direction] = text.split(" ");
  return { at, direction };
});

test("each weapon is aimed, put back and used, by mouse, touch and keyboard, and then replayed and reviewed", async ({
  newPlayer,
}) => {
  const [host, friend, fan] = [
    await newPlayer(DESKTOP),
    await newPlayer({ ...PHONE, viewport: { width: 375, height: 550 } }),
    await newPlayer(),
  ];
  await startBattle(host, friend, { rules: "arsenal" }, { ships: SHIPS });
  const reach = ({ page }) => page.locator(".reach rect");
  const said = ({ page }, text) =>
    expect(page.getByRole("log", { name: "Last move" })).toContainText(text);

  await host.press(host.button("Bomb, 2 left"));
  await expect(host.text("A bomb fires at one cell and the four beside it.")).toBeVisible();
  await host.cell("A1").hover();
  await expect(reach(host)).toHaveCount(3);
  await host.press(host.button("Bomb, 2 left"));
  await expect(reach(host)).toHaveCount(0);
  await host.press(host.button("Bomb, 2 left"));
  await host.page.keyboard.press("Escape");
  await expect(host.button("Bomb, 2 left")).toHaveAttribute("aria-pressed", "false");
  await host.press(host.button("Bomb, 2 left"));
  await host.press(host.cell("E5"));
  await host.page.reload();
  await expect(host.text("A bomb on E5 fires at E5, D5, E6, F5 and E4.")).toBeAttached();
  await host.press(host.button("Bomb E5"));
  await said(host, "Your bomb fell on E5. It hit E5, E6.");
  await expect(host.button("Bomb, 1 left")).toHaveAttribute("aria-pressed", "false");

  await friend.press(friend.button("Torpedo, 2 left"));
  await friend.press(friend.cell("B3"));
  await expect(friend.button("Launch from A3")).toBeInViewport({ ratio: 1 });
  await expect(friend.button("Turn the torpedo")).toBeInViewport({ ratio: 1 });
  await friend.press(friend.button("Turn the torpedo"));
  await expect(reach(friend)).toHaveCount(10);
  await expect(friend.page.getByRole("list", { name: "They have" })).toContainText("1 bomb");
  await inspect(friend, "torpedo");
  await friend.press(friend.button("Launch from B1"));
  await said(host, /torpedo ran from B1\. It hit nothing\./);

  const type = async (...keys) => {
    for (const key of keys) await host.page.keyboard.press(key);
  };
  await host.button("Bomb, 1 left").press("Enter");
  await type("e", "5", "Enter");
  await expect(host.text("Every cell that it would reach has been tried.")).toBeVisible();
  await host.button("Torpedo, 2 left").press("Enter");
  await type("b", "3", "Enter", "r");
  await expect(host.button("Launch from B1")).toBeInViewport({ ratio: 1 });
  await type("Escape");
  await expect(host.button("Torpedo, 2 left")).toHaveAttribute("aria-pressed", "false");

  await host.button("Radar, 1 left").press("Enter");
  await host.page.keyboard.type("h2");
  await host.page.keyboard.press("Enter");
  await expect(host.button("Scan H2")).toBeVisible();
  await host.page.keyboard.press("Enter");
  await said(host, "Your radar found something at H1, H2.");
  await expect(host.cell("H1")).toHaveAccessibleName("H1, ship on radar");
  await expect(host.cell("G1")).toHaveAccessibleName("G1, clear on radar");
  await expect(host.button("Radar, 0 left")).toBeDisabled();
  await inspect(host, "radar");

  await fan.page.goto(host.page.url());
  await expect(fan.page.locator("[data-mark=sighted]")).toHaveCount(2);
  await inspect(fan, "weapons-watched");
  await friend.fire("J1");
  await host.fire("H1");
  await host.resign();
  await fan.page.goto(`${host.page.url()}?move=2`);
  await expect(fan.text("Move 2 of 5")).toBeVisible();
  await expect(fan.page.locator("[data-mark=sighted]")).toHaveCount(0);

  await expect(host.page.getByRole("region", { name: "Result" })).toContainText("Turns3");
  await host.press(host.link("Review"));
  const coach = host.page.getByRole("region", { name: "The coach" });
  await expect(coach).toContainText("3 weapons were still unused");
  await inspect(host, "unused-weapons");
  await host.press(host.button("Try this weapon again"));
  await host.press(host.cell("J10", host.page.getByRole("grid")));
  await expect(coach).toContainText(/J10: \w+(Well chosen|There is a better cell)/);
  await expect(reach(host)).not.toHaveCount(0);
  await host.page.getByRole("slider", { name: "Every shot" }).fill("1");
  await expect(coach).toContainText(/Bomb at E5: about \d/);
  await host.press(host.button("Try this weapon again"));
  await host.press(host.cell("A1", host.page.getByRole("grid")));
  await expect(coach).toContainText("A1: Mistake");
});

for (const [way, device] of [
  ["touch", PHONE],
  ["keyboard", DESKTOP],
]) {
  test(`all three weapons are used by ${way}, against a computer that uses its own`, async ({
    newPlayer,
  }) => {
    const player = await newPlayer(device);
    const { page } = player;
    await player.startComputerGame({ rules: "arsenal", opponent: { computer: "admiral" } });
    await player.ready();
    for (const [weapon, cell, cells] of [
      ["Radar", "I9", 9],
      ["Bomb", "E5", 5],
      ["Torpedo", "B1", 10],
    ]) {
      await expect(player.headline).toHaveText("Your shot");
      const take = player.button(new RegExp(`^${weapon},`));
      await (player.touch ? take.tap() : take.press("Enter"));
      if (!player.touch) await page.keyboard.type(cell);
      const pick = () => (player.touch ? player.cell(cell).tap() : page.keyboard.press("Enter"));
      await pick();
      await expect(page.locator(".reach rect")).toHaveCount(cells);
      await pick();
      await expect(player.cell(cell)).toHaveAccessibleName(/on radar|miss|hit|sunk/);
      await expect(take).toHaveAttribute("aria-pressed", "false");
    }
    const { players } = await player.view();
    expect(players[0].weapons).toEqual({ bomb: 1, torpedo: 1, radar: 0 });
    expect(players[1].weapons).not.toEqual({ bomb: 2, torpedo: 2, radar: 1 });
  });
}

test("two on one device have their own weapons, from rules of their own", async ({ newPlayer }) => {
  const player = await newPlayer();
  const { page } = player;
  await page.goto("/local");
  await player.choose("Custom…");
  await page.getByLabel("Radars").selectOption("2");
  await player.press(player.button("Use these rules"));
  await player.press(player.button("Start"));
  for (let placed = 0; placed < 2; placed++) {
    await player.button(/^I am/).press("Enter");
    await player.button("Ready").press("Enter");
  }
  await player.press(player.button("Radar, 2 left"));
  await page.locator('[data-under-fire=true] [data-cell="E5"]').dblclick();
  await expect(page.locator("[data-mark=sighted], [data-mark=clear]")).toHaveCount(9);
  await page.reload();
  await expect(player.button("Radar, 2 left")).toBeVisible();
  await expect(page.getByRole("list", { name: "They have" })).toContainText("1 radar");
  await inspect(player, "shared-weapons");
});
