import { expect, test } from "./support/fixtures";

test("a game against Admiral opens as a review, and Admiral says that it has learned", async ({
  newPlayer,
}) => {
  const player = await newPlayer();
  const { page } = player;
  await player.openLobby("Admiral", "Me");
  await player.playComputer();
  await player.ready();
  for (const cell of ["B1", "A2", "A1", "E5"]) await player.fire(cell);
  await player.resign();
  await player.press(player.link("Review"));
  await expect(player.headline).toHaveText("Admiral won");
  await expect(player.text("You resigned.")).toBeVisible();
  await expect(
    page.getByRole("row", { name: /^Admiral (over )?\d+% [+−]\d\.\d 0$/ }),
  ).toBeVisible();
  await expect(page.getByRole("img", { name: /reached \d+ of 17 hits/ })).toBeVisible();

  await page.getByRole("slider").fill("1");
  const board = page.getByRole("grid", { name: "Chances before the move" });
  await expect(player.cell("A1", board)).toHaveAccessibleName("A1, untried, 8%");
  await player.press(player.button("Next move"));
  await expect(player.text(/^Move 3, Guest/)).toBeVisible();
  // Either the corner was wasted or an edge shot was lucky, so there is always a moment.
  const moment = page.getByRole("region", { name: "Key moments" }).getByRole("button").last();
  await moment.click();
  await expect(player.text(`Move ${Number.parseInt(await moment.innerText(), 10)},`)).toBeVisible();

  await player.press(player.link("Back to the game"));
  await player.press(player.button("Rematch"));
  await expect(
    player.text("Admiral has studied 1 fleet from your games against it."),
  ).toBeVisible();
});
