// Not a test: `npm run screenshots` plays a little and saves the pictures that the docs show.
import { DESKTOP, expect, PHONE, test } from "./support/fixtures";
import { startBattle } from "./support/player";

test("pictures for the docs", async ({ newPlayer }) => {
  const host = await newPlayer(DESKTOP);
  const friend = await newPlayer({ ...PHONE, colorScheme: "dark" });
  const save = ({ page }, name) => page.screenshot({ path: `docs/images/${name}.png` });

  const visitor = await newPlayer(PHONE);
  await visitor.openLobby();
  await expect(visitor.button("Admiral")).toBeEnabled();
  await save(visitor, "lobby");

  await startBattle(host, friend, { rules: "islands" });
  const [near, far] = [await host.waters(), await friend.waters()];
  const spread = (cells, turn) => cells[(turn * 29 + 7) % cells.length];
  const hostHits = { 3: 9, 4: 10, 5: 11, 10: 1, 11: 2 };
  const friendHits = { 2: 15, 4: 16, 9: 6, 11: 7 };
  for (let turn = 0; turn < 12; turn++) {
    await host.fire(far.ships[hostHits[turn]] ?? spread(far.water, turn));
    await friend.fire(near.ships[friendHits[turn]] ?? spread(near.water, turn));
  }
  await host.cell(far.ships[3]).hover();
  await save(host, "battle");
  await friend.press(friend.cell(near.ships[8]));
  await save(friend, "phone");

  await friend.resign();
  await host.press(host.link("Review"));
  await expect(host.page.getByRole("region", { name: "Key moments" })).toBeVisible();

  await save(host, "review");
});
