import { CONNECTION_ERRORS } from "./support/cable";
import { DESKTOP, expect, JOURNEY, PHONE, test } from "./support/fixtures";
import { startBattle } from "./support/player";

test(
  "strangers are paired, and a leaver is led back and then claimed against",
  JOURNEY,
  async ({ newPlayer, ownServer }) => {
    const { origin: baseURL } = await ownServer({ CLAIM_SECONDS: "1" });
    const first = await newPlayer({ ...DESKTOP, baseURL });
    await first.openLobby();
    await first.press(first.button("Quick play"));
    await expect(first.text("Nobody else is online right now.")).toBeVisible();
    await first.playComputer();
    await first.ready();
    await first.setHidden(true);

    const second = await newPlayer({ ...PHONE, baseURL });
    await second.openLobby();
    await expect(second.page.getByRole("radio", { name: "Classic 1 waiting" })).toBeChecked();
    await second.press(second.button("Quick play"));
    await expect(second.text("has been asked")).toBeVisible();
    await expect(first.page).toHaveTitle(/^● Someone wants to play/);
    await first.setHidden(false);
    await first.press(first.button("Play them"));
    await second.isLive();
    await expect(first.page).toHaveURL(second.page.url());
    await first.ready();
    await second.ready();

    const { turn, seat } = await first.view();
    const [leaver, stayer] = turn.seat === seat ? [first, second] : [second, first];
    await leaver.openLobby();
    await stayer.press(stayer.button("Keep waiting"));
    await leaver.press(leaver.button("Quick play"));
    await expect(leaver.headline).toHaveText("Your shot");
    await expect(stayer.button("Claim the win")).toBeHidden();
    await leaver.page.close();
    await expect(stayer.text("away")).toBeVisible();
    await stayer.press(stayer.button("Claim the win"));
    await expect(stayer.text(/^Guest \d+ left the game\.$/)).toBeVisible();
  },
);

test("cancelling or closing the tab leaves the queue", async ({ newPlayer }) => {
  const [player, onlooker] = [await newPlayer(), await newPlayer()];
  const waiting = onlooker.button("More… 1 waiting");
  await onlooker.openLobby();
  await player.openLobby({ mode: "Streak" });
  for (const leave of [() => player.button("Cancel").click(), () => player.page.close()]) {
    await player.button("Quick play").click();
    await expect(waiting).toBeAttached();
    await leave();
    await expect(waiting).not.toBeAttached();
  }
});

test("a name that is typed while waiting is the one that the opponent sees", async ({
  newPlayer,
}) => {
  const [player, rival] = [await newPlayer(), await newPlayer()];
  const name = player.page.getByLabel("Your name");
  await player.openLobby({ mode: "Skirmish" });
  await player.press(player.button("Quick play"));
  await expect(player.link(/^Guest \d+/)).toBeVisible();
  player.expectedErrors.push(/status of 400/);
  await name.fill("Admiral");
  await name.blur();
  await expect(player.page.getByRole("main").getByRole("alert")).toBeVisible();
  await name.fill("Nemo");
  await name.press("Enter");
  await player.isSignedInAs("Nemo");

  // The opponent comes while the cursor is still in the field.
  await name.fill("Ahab");
  await rival.openLobby({ mode: "Skirmish" });
  await rival.press(rival.button("Quick play"));
  await expect(rival.text("Ahab")).toBeVisible();
  await player.isLive();
  await player.isSignedInAs("Ahab");
});

test("the clock counts down on a device whose date is wrong, warns, and runs out", async ({
  newPlayer,
}) => {
  const player = await newPlayer();
  await player.page.addInitScript(() => {
    const { now } = Date;
    Date.now = () => now() + 3 * 60 * 60 * 1000;
  });
  await player.becomeGuest();
  const request = { opponent: { computer: "cadet" }, first: "me", turnSeconds: 7 };
  await player.page.goto(`/game/${(await player.api("POST", "/games", request)).id}`);
  await expect(player.page.getByRole("timer")).toHaveText(/^(2:00|1:\d\d)$/);
  await player.ready();
  await expect(player.page.getByRole("timer")).toHaveText(/^0:0[1-7]$/);
  await expect(player.page.getByText("Your time is running out.")).toBeAttached();
  await expect(player.headline).toHaveText("Defeat");
  await expect(player.text(/^You ran out of time\.$/)).toBeVisible();
});

test("a rematch is declined, then accepted, with the other side first and a score", async ({
  newPlayer,
}) => {
  const [host, friend] = [await newPlayer(), await newPlayer(PHONE)];
  await startBattle(host, friend);
  await friend.resign();
  await host.press(host.button("Rematch"));
  await friend.press(friend.button("Decline"));
  await expect(host.text(/declined the rematch/)).toBeVisible();
  await friend.press(friend.button("Rematch"));
  await host.press(host.button("Accept"));
  await host.ready();
  await friend.ready();
  await expect(friend.headline).toHaveText("Your shot");
  await expect(host.text(/^Series: You 1–0 Guest/)).toBeVisible();
  await host.resign();
  await expect(friend.text(/^Series: You 1–1 Guest/)).toBeVisible();
});

test("a wait says when its connection is lost, and goes on when it returns", async ({
  cable,
  newPlayer,
}) => {
  const player = await newPlayer({ ...DESKTOP, baseURL: cable.origin });
  player.expectedErrors.push(CONNECTION_ERRORS);
  await player.openLobby({ mode: "Sea Battle" });
  await player.press(player.button("Quick play"));
  await expect(player.text("Looking for a Sea Battle opponent")).toBeVisible();
  await expect.poll(() => player.api("GET", "/queue")).toMatchObject({ waiting: true });
  // The page is drawn again for the new guest, which must not be cut short.
  await expect(player.link(/^Guest \d+/)).toBeVisible();
  cable.cut();
  await expect(player.text("Connection lost")).toBeVisible();
  cable.restore();
  await expect(player.text("Looking for a Sea Battle opponent")).toBeVisible();
  await player.press(player.button("Cancel"));
  await expect(player.button("Quick play")).toBeFocused();
});
