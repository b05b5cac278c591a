import { expect } from "@playwright/test";

// Between them, these pass every page and every phase of a game. At each they call
// `look(player, name)`.

export async function tourOfPages(newPlayer, look, accountName) {
  const player = await newPlayer();
  const { page } = player;
  async function visit(name, path) {
    await page.goto(path);
    await expect(player.button("Sound")).toBeEnabled();
    await look(player, name);
  }
  for (const path of ["how-to-play", "watch", "leaderboard", "signin", "recover", "continue"]) {
    await visit(path, `/${path}`);
  }
  for (const path of [
    "daily",
    "puzzles",
    "learn",
    "learn/hiding",
    "local",
    "offline",
    "tournaments",
  ])
    await visit(path, `/${path}`);
  const { watch } = await (await page.request.get("/new_game?name=Ada")).json();
  // The turn protocol's names for ships are words that a program must send.
  player.typed.push("Ada battleship cruiser submarine frigate destroyer");
  await visit("match", watch);
  player.expectedErrors.push(/status of 404/);
  await visit("unknown-address", "/nowhere");
  await visit("unknown-invite", "/join/abcdefghj");
  player.expectedErrors.pop();

  await visit("lobby", "/");
  await page.getByRole("searchbox").fill("ad");
  await expect(player.button("Challenge").first()).toBeVisible();
  for (const name of ["Menu", "Change Invite options"]) {
    await player.press(player.button(name));
    await look(player, `lobby-${name.split(" ")[0].toLowerCase()}`);
    await page.keyboard.press("Escape");
  }
  await player.choose("Custom…");
  await expect(player.button("Use these rules")).toBeVisible();
  await look(player, "rules-editor");

  await visit("signup", "/signup");
  await player.signUp(accountName);
  await visit("empty-profile", `/u/${accountName}`);
  await visit("settings", "/settings");
  await player.press(player.button("Delete my account"));
  await look(player, "delete-account");
  await visit("bots", "/bots");
  await visit("replay", "/replay");
}

export async function tourOfAGame(newPlayer, look) {
  const [host, friend, fan] = [await newPlayer(), await newPlayer(), await newPlayer()];
  await host.openLobby("Me", "Anyone", "2 min");
  const link = await host.invite();
  await look(host, "invite");
  await friend.page.goto(link);
  await look(friend, "invitation");
  await friend.join(link);
  await friend.ready();
  await look(friend, "ready");
  await host.ready();

  const [{ ships }, { water }] = [await friend.waters(), await host.waters()];
  for (const [turn, cell] of [...ships.slice(-2), ships[0]].entries()) {
    await host.fire(cell);
    await friend.fire(water[turn]);
  }
  await look(host, "battle");
  await fan.page.goto(host.page.url());
  await fan.isLive();
  await look(fan, "spectator");
  await friend.resign();
  await expect(host.page.getByRole("region", { name: "One thing to try" })).toHaveAttribute(
    "aria-busy",
    "false",
  );
  await look(host, "victory");

  await host.press(host.link("Review"));
  await expect(host.page.getByRole("region", { name: "Key moments" })).toBeVisible();
  await look(host, "review");
  await host.press(host.button("Try this shot again"));
  await host.press(
    host.page
      .getByRole("grid")
      .getByRole("button", { name: /untried$/, disabled: false })
      .first(),
  );
  await look(host, "retry");
  await host.menu("My games");
  await expect(host.link(/^Won against/)).toBeVisible();
  await look(host, "profile");
}

export async function tourOfInterruptions(newPlayer, look) {
  const [player, rival] = [await newPlayer(), await newPlayer()];
  async function lookAtDialog(name, opener) {
    await player.press(player.button(opener));
    await expect(player.page.getByRole("dialog").last()).toBeVisible();
    await look(player, name);
    await player.page.keyboard.press("Escape");
  }
  await player.openLobby("Me");
  await player.press(player.button("Quick play"));
  await expect(player.text("Play the computer meanwhile")).toBeVisible();
  await look(player, "queue-wait");
  await player.playComputer();
  await player.ready();
  await rival.openLobby();
  await rival.press(rival.button("Quick play"));
  await expect(player.button("Play them")).toBeVisible();
  await look(player, "queue-notice");
  await rival.press(rival.button("Cancel"));
  await player.press(player.button("Leave the queue"));

  const { user } = await player.api("GET", "/me");
  await player.api("POST", "/me/privacy", { reach: "anyone" });
  await rival.api("POST", "/games", { opponent: { user: user.handle } });
  await expect(player.text("challenges you")).toBeVisible();
  await look(player, "challenge-notice");
  await player.press(player.button("Hide this notice"));
  await lookAtDialog("notices", "Notices, 1 waiting");
  await lookAtDialog("game-menu", "More");
  await player.press(player.button("More"));
  await lookAtDialog("share", "Share");
  await lookAtDialog("resign", "Resign");
}

export async function tourOfOneDevice(newPlayer, look) {
  const player = await newPlayer();
  await player.page.goto("/local");
  await player.press(player.button("Start"));
  for (const name of ["Player 1", "Player 2"]) {
    await expect(player.headline).toHaveText(`Pass to ${name}`);
    if (name === "Player 2") await look(player, "hand-over");
    await player.button(`I am ${name}`).press("Enter");
    await player.ready();
  }
  await look(player, "shared-battle");
}

export async function tourOfTheLargestBoard(newPlayer, look) {
  const [host, friend] = [await newPlayer(), await newPlayer()];
  await host.openLobby();
  await host.choose("Custom…");
  for (const side of ["Rows", "Columns"]) await host.page.getByLabel(side).selectOption("16");
  await host.press(host.button("Use these rules"));
  await host.openLobby("Me");
  await friend.join(await host.invite());
  for (const player of [host, friend]) await player.ready();
  await host.press(host.cell("P16"));
  await look(host, "largest-board");
}
