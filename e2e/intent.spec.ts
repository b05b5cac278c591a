import { expect, test } from "./support/fixtures";
import { startBattle } from "./support/player";

// The site does what the player chose, and nothing else.

test("a mistyped cell is never fired at, and any keyboard layout works", async ({ newPlayer }) => {
  const player = await newPlayer();
  const { keyboard } = player.page;
  const device = await player.page.context().newCDPSession(player.page);
  const pressRussian = (key, code) =>
    device.send("Input.dispatchKeyEvent", { type: "keyDown", key, code });
  await player.startComputerGame();
  const carrier = player.button(/^Carrier/);
  const before = await carrier.getAttribute("aria-label");
  await carrier.focus();
  await pressRussian("к", "KeyR");
  await expect(carrier).not.toHaveAttribute("aria-label", before);
  await player.press(player.button("Shuffle"));
  await player.ready();

  await expect(player.cell("A1")).toBeFocused();
  for (const [typed, notice] of [
    ["b11", "B11 is off the board"],
    ["k5", "K5 is off the board"],
    ["c", /^Type a cell/],
    [".", /^Type a cell/],
  ]) {
    await keyboard.type(typed);
    await keyboard.press("Enter");
    await keyboard.press("Space");
    await expect(player.text(notice)).toBeVisible();
  }
  await pressRussian("и", "KeyB");
  await keyboard.type("7");
  await keyboard.press("Enter");
  await expect(player.cell("B7")).toHaveAccessibleName(/miss|hit/);
  expect((await player.view()).players[0].shots).toHaveLength(1);
});

test("a salvo's mark that a lost ship dropped does not come back", async ({ newPlayer }) => {
  const [host, friend] = [await newPlayer(), await newPlayer()];
  await startBattle(host, friend, { rules: "salvo" });
  const [near, far] = [await host.waters(), await friend.waters()];
  const mark = async (cells) => {
    for (const cell of cells) await friend.press(friend.cell(cell));
  };
  await mark(near.water.slice(0, 5));
  await host.fire(...far.ships.slice(0, 5));
  await friend.press(friend.button("Fire 4 of 4"));
  await expect(friend.button("0 of 4 marked")).toBeVisible();
});

test("a double click, and a dialog that is closed unused, change nothing more", async ({
  newPlayer,
}) => {
  const [host, friend] = [await newPlayer(), await newPlayer()];
  async function clickSlowlyTwice(button, replacement) {
    await button.click();
    await expect(replacement).toBeVisible();
    await host.page.mouse.down({ clickCount: 2 });
    await host.page.mouse.up({ clickCount: 2 });
  }
  await host.openLobby({ mode: "Streak" });
  await host.choose("Custom…");
  await host.press(host.button("Close"));
  await expect(host.page.getByRole("radio", { name: "Streak" })).toBeChecked();
  await expect(host.button("Quick play")).toBeVisible();

  await startBattle(host, friend);
  await clickSlowlyTwice(host.button("Mute chat"), host.button("Unmute chat"));
  await expect(host.button("Unmute chat")).toBeVisible();
  await clickSlowlyTwice(host.button("More"), host.page.getByRole("dialog"));
  await expect(host.page.getByRole("dialog")).toBeVisible();
  await host.page.mouse.click(5, 300);
  await expect(host.page.getByRole("dialog")).toBeHidden();
  await expect(host.button("More")).toBeFocused();
  await friend.resign();
  await clickSlowlyTwice(host.button("Rematch"), host.button("Cancel offer"));
  await friend.press(friend.button("Accept"));
  await expect(host.headline).toHaveText("Arrange your fleet");
});

test("a guest is asked about their games at every way of becoming someone else", async ({
  newPlayer,
}) => {
  const [owner, guest, other] = [await newPlayer(), await newPlayer(), await newPlayer()];
  await owner.becomeAccount("wren");
  await startBattle(owner, guest);
  for (const player of [guest, other]) {
    await player.startComputerGame();
  }
  for (const path of ["/signin", "/recover"]) {
    await guest.page.goto(path);
    await expect(guest.page.getByLabel("Bring along 2 games")).toBeEnabled();
    await guest.page.getByLabel("Name", { exact: true }).fill("Wren");
    await expect(guest.page.getByLabel("Bring along 1 game ")).toBeChecked();
    await expect(guest.text("Your side of 1 game against Wren will be lost")).toBeVisible();
  }

  const { secret } = await other.api("POST", "/me/links");
  await guest.page.goto(`/continue#${secret}`);
  await guest.press(guest.button("Continue here"));
  await expect(
    guest.page.getByRole("list", { name: "Your running games" }).getByRole("listitem"),
  ).toHaveCount(3);
});

test("closing the menu fires nothing, and a private link says what it would cost", async ({
  newPlayer,
}) => {
  const [host, friend] = [await newPlayer(), await newPlayer()];
  await startBattle(host, friend);
  await expect(host.headline).toHaveText("Your shot");
  const { x, y } = await host.cell("E5").boundingBox();
  await host.press(host.button("Menu"));
  await host.page.mouse.click(x + 9, y + 9);
  await expect(host.page.getByRole("navigation", { name: "Menu" })).toBeHidden();
  await host.fire("A1");
  expect((await host.view()).players[0].shots).toMatchObject([{ cell: "A1" }]);

  await host.more("Continue in another browser");
  const link = await host.page.getByLabel("Private link").inputValue();
  await friend.page.goto(link);
  await expect(friend.text(/Your side of 1 game against guest-\d+ will be lost/)).toBeVisible();
  await host.page.goto(link);
  await expect(host.button("Continue here")).toBeEnabled();
  await expect(host.text(/will switch|Bring along/)).toBeHidden();
});
