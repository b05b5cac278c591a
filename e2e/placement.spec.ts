import { expect, JOURNEY, PHONE, test } from "./support/fixtures";

const FLEET = [
  { at: "A1", direction: "right" },
  { at: "C1", direction: "right" },
  { at: "E1", direction: "right" },
  { at: "G1", direction: "right" },
  { at: "I1", direction: "right" },
];

/** Opens the editor on a known fleet, and gives the way to find a cell on the screen. */
async function editKnownFleet(player) {
  await player.openLobby();
  await player.invite();
  await player.api("POST", `/games/${player.gameId}/fleet`, { ships: FLEET });
  await player.press(player.button("Rearrange"));
  await player.button("Destroyer, I1 to I2").waitFor();
  await player.button("Ready").scrollIntoViewIfNeeded();
  const { x, y, height } = await player.button("Carrier, A1 to A5").boundingBox();
  return (row, column) => ({
    x: x + (column - 0.5) * height,
    y: y + ("ABCDEFGHIJ".indexOf(row) + 0.5) * height,
  });
}

test(
  "ships are dragged and turned by mouse and keyboard, and a clash gives its reason",
  JOURNEY,
  async ({ newPlayer }) => {
    const player = await newPlayer();
    const { mouse, keyboard } = player.page;
    const at = await editKnownFleet(player);
    const moveTo = ({ x, y }) => mouse.move(x, y, { steps: 3 });

    await moveTo(at("I", 1));
    await mouse.down();
    await moveTo(at("C", 2));
    await expect(player.text("The Destroyer would overlap the Battleship.")).toBeVisible();
    await expect(player.button("Ready")).toBeDisabled();
    await moveTo(at("E", 8));
    await mouse.up();
    await player.button("Destroyer, E8 to E9").click();
    await expect(player.button("Destroyer, E8 to F8")).toBeFocused();
    for (const key of ["ArrowRight", "ArrowRight", "ArrowRight", "ArrowUp"])
      await keyboard.press(key);
    await expect(player.button("Destroyer, D10 to E10")).toBeVisible();

    await player.page.reload();
    await expect(player.button("Destroyer, D10 to E10")).toBeVisible();
    await player.ready();
    await mouse.down();
    await mouse.up();
    await player.page.reload();
    await expect(player.headline).toHaveText("Your fleet is ready");
    await expect(player.cell("E10", player.own)).toHaveAccessibleName("E10, Destroyer");
  },
);

test(
  "on a phone, no bar covers a cell and dragging does not scroll",
  JOURNEY,
  async ({ newPlayer }) => {
    const player = await newPlayer(PHONE);
    const { page } = player;
    const at = await editKnownFleet(player);
    await expect(page.locator(".board-water")).toBeInViewport({ ratio: 1 });
    const scrolled = await page.evaluate(() => window.scrollY);

    const screen = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) =>
      screen.send("Input.dispatchTouchEvent", { type, touchPoints });
    await touch("touchStart", at("I", 1));
    for (const point of [at("H", 3), at("F", 6), at("B", 8)]) await touch("touchMove", point);
    await touch("touchEnd");
    expect(await page.evaluate(() => window.scrollY)).toBe(scrolled);
    await player.button("Destroyer, B8 to B9").tap();
    await expect(player.button("Destroyer, B8 to C8")).toBeVisible();

    const corner = at("J", 10);
    await page.touchscreen.tap(corner.x, corner.y);
    await expect(player.button("Destroyer, I10 to J10")).toBeVisible();
  },
);
