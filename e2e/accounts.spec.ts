import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { freePort } from "../scripts/local-postgres";
import { CONNECTION_ERRORS } from "./support/cable";
import { DESKTOP, expect, JOURNEY, test } from "./support/fixtures";
import { startOidcProvider } from "./support/oidc-provider";
import { startBattle } from "./support/player";
import { PROGRAM } from "./support/server";

test("signing up, out and in, with each error beside its field", JOURNEY, async ({ newPlayer }) => {
  const player = await newPlayer();
  const { page } = player;
  player.expectedErrors.push(/status of 40[019]/);
  await page.goto("/signup");
  await player.submitAccount("Sign up", "okoro", "short");
  await expect(page.getByLabel("Password")).toHaveAccessibleDescription(/must have at least 8/);
  await player.signUp("okoro");

  const cookies = await page.context().cookies();
  // The old page shows "Sign in" as soon as its socket ends, before the lobby is loaded afresh.
  await Promise.all([page.waitForEvent("load"), player.menu("Sign out")]);
  await expect(player.link("Sign in")).toBeVisible();
  await page.context().addCookies(cookies);
  expect((await player.api("GET", "/me")).error.code).toBe("sign_in_required");

  await player.menu("Sign up");
  await player.submitAccount("Sign up", "OKORO");
  await expect(page.getByLabel("Name")).toHaveAccessibleDescription("That name is taken.");
  await player.press(player.page.getByRole("banner").getByRole("link", { name: "Sign in" }));
  await player.submitAccount("Sign in", "okoro", "wrong horse");
  await expect(page.getByLabel("Password")).toHaveAccessibleDescription(/do not match/);
  await player.submitAccount("Sign in", "Okoro");
  await player.isSignedInAs("okoro");
});

test("a guest signs in from an invite, and brings their games along", async ({ newPlayer }) => {
  const [host, guest] = [await newPlayer(), await newPlayer()];
  await host.openLobby();
  await host.api("POST", "/accounts", { name: "ash", password: "correct horse" });
  const link = await host.invite();

  await guest.startComputerGame();
  await guest.ready();
  await guest.resign();
  await guest.press(guest.button("Rematch"));
  await expect(guest.headline).toHaveText("Arrange your fleet");
  await guest.menu("Settings");
  await guest.page.getByLabel("Display name").fill("Ashley");
  await guest.press(guest.button("Save name"));
  await guest.isSignedInAs("Ashley guest");

  await guest.page.goto(link);
  await guest.press(guest.link("Sign in first"));
  await expect(guest.page.getByLabel("Bring along 2 games played as Ashley")).toBeChecked();
  await guest.submitAccount("Sign in", "ash");
  await expect(guest.text("You will play as ash.")).toBeVisible();
  await guest.menu("My games");
  await expect(guest.link(/^Lost against Cadet/)).toBeVisible();
  await expect(guest.link(/^Cadet .* Place your fleet$/)).toBeVisible();
});

test("a forgotten password is replaced with the recovery code, or one from the host", async ({
  newPlayer,
  ownServer,
}) => {
  const server = await ownServer();
  const player = await newPlayer({ ...DESKTOP, baseURL: server.origin });
  const { page } = player;
  player.expectedErrors.push(CONNECTION_ERRORS);
  async function recoverWith(code) {
    await page.goto("about:blank");
    await page.context().clearCookies();
    await page.goto("/signin");
    await player.press(player.link("Forgot your password?"));
    await page.getByLabel("Recovery code").fill(code.toUpperCase());
    await page.getByLabel("Name").fill("jun");
    await page.getByLabel("New password").fill("another horse");
    await player.press(player.button("Set the password"));
    await player.press(player.button("I have saved it"));
    await player.isSignedInAs("jun");
  }

  await page.goto("/signup");
  await recoverWith(await player.signUp("jun"));
  // The lobby polls, and a site that is stopping or starting rightly answers 503.
  await page.goto("about:blank");
  await server.stop();
  const printed = execFileSync(process.execPath, [PROGRAM, "recover", "jun"], {
    env: server.environment,
  });
  await server.start();
  await recoverWith(/code: (\S+)/.exec(printed)[1]);
});

test("settings change the password, sign out everywhere, download and delete", async ({
  newPlayer,
}) => {
  const [owner, phone, opponent] = [await newPlayer(), await newPlayer(), await newPlayer()];
  const { page } = owner;
  phone.expectedErrors.push(/status of 401/);
  await owner.becomeAccount("pavel");
  await startBattle(owner, opponent);
  await owner.api("POST", `/games/${owner.gameId}/chat`, { text: "I am Pavel" });
  await expect(opponent.text("I am Pavel")).toBeVisible();

  await owner.menu("Settings");
  await page.getByLabel("Current password").fill("correct horse");
  await page.getByLabel("New password").fill("another horse");
  await owner.press(owner.button("Change password"));
  await expect(owner.text("Your password is changed.")).toBeVisible();
  await phone.page.goto("/settings");
  await phone.submitAccount("Sign in", "pavel", "another horse");
  await phone.press(phone.button("Sign out everywhere"));
  await expect(phone.page).toHaveURL("/");
  await expect(phone.link("Sign in")).toBeVisible();
  await owner.submitAccount("Sign in", "pavel", "another horse");
  expect(
    (await page.context().cookies()).some(({ name }) => name.startsWith("battleship.known.")),
  ).toBe(true);

  const [download] = await Promise.all([
    page.waitForEvent("download"),
    owner.link("Download my data").click(),
  ]);
  expect(JSON.parse(readFileSync(await download.path(), "utf8"))).toMatchObject({ name: "pavel" });
  await owner.press(owner.button("Delete my account"));
  await page.getByRole("dialog").getByLabel("Password").fill("another horse");
  await owner.press(owner.button("Delete for good"));
  await expect(page).toHaveURL("/");
  await expect(owner.link("Sign in")).toBeVisible();
  await expect(opponent.text(/^Anonymous resigned\.$/)).toBeVisible();
  await expect(opponent.button("Rematch")).toBeHidden();
  await expect(opponent.text("I am Pavel")).toBeHidden();
  expect((await page.request.get("/u/pavel")).status()).toBe(404);
});

test("an OpenID Connect provider signs a guest in, with their games", async ({
  newPlayer,
  ownServer,
}) => {
  const port = await freePort();
  const baseURL = `http://127.0.0.1:${port}`;
  const provider = await startOidcProvider(`${baseURL}/api/auth/callback/oidc`);
  await ownServer({
    PORT: `${port}`,
    ...provider.settings,
    GITHUB_ID: "id",
    GITHUB_SECRET: "secret",
  });
  const player = await newPlayer({ ...DESKTOP, baseURL });
  await player.startComputerGame();
  const game = player.page.url();
  for (const _ of ["first time", "again"]) {
    await player.press(player.link("Sign in"));
    await expect(player.button("Continue with GitHub")).toBeVisible();
    await player.press(player.button("Continue with Harbour ID"));
    await player.isSignedInAs(/^noor$/);
    await expect(player.page).toHaveURL(game);
    await expect(player.headline).toHaveText("Arrange your fleet");
    await player.menu("Sign out");
    await player.page.waitForURL("/");
    await player.page.goto(game);
  }
  provider.stop();
});

test("a rated game moves both profiles and the leaderboard", async ({ newPlayer }) => {
  const [winner, loser] = [await newPlayer(), await newPlayer()];
  await winner.becomeAccount("ines");
  await loser.becomeAccount("tao");
  await winner.openLobby("Rated");
  await loser.join(await winner.invite());
  for (const player of [winner, loser]) await player.ready();
  await loser.resign();
  await expect(winner.text("moves no rating, since a player had fewer than 3 turns")).toBeVisible();
  await startBattle(winner, loser, { rated: true });
  for (const cell of ["A1", "C1", "E1"])
    for (const player of [winner, loser]) await player.fire(cell);
  await loser.resign();
  await expect(winner.page.getByRole("region", { name: "Result" })).toContainText(
    "Rating 1662?+162",
  );
  await expect(loser.page.getByRole("region", { name: "Result" })).toContainText(
    "Rating 1338?−162",
  );

  await loser.menu("Leaderboard");
  await expect(loser.page.getByRole("row")).toHaveText([/Player/, /ines1662\?/, /tao1338\?/]);
  await loser.press(loser.link("ines"));
  const region = ({ page }, name) => page.getByRole("region", { name });
  await expect(region(loser, "You against ines")).toContainText("0 won, 2 lost");
  await expect(region(loser, "Classic rating")).toContainText("1662");
  await expect(region(loser, "Your habits")).toBeHidden();
  await loser.menu("My games");
  await expect(region(loser, "Classic rating")).toContainText("1338");
  await expect(region(loser, "Your habits")).toBeVisible();

  const opponent = loser.page.getByLabel("Opponent");
  await opponent.fill("INE");
  await opponent.press("Enter");
  await expect(loser.page).toHaveURL(/opponent=INE/);
  await expect(loser.link(/^Lost against ines/)).toHaveCount(2);
  await loser.menu("My games");
  await expect(opponent).toHaveValue("");
  await loser.page.getByLabel("Result").selectOption("won");
  await expect(loser.text("No games match.")).toBeVisible();
  await loser.page.getByLabel("Result").selectOption("lost");
  await opponent.fill("nobody");
  await loser.press(loser.link(/^Lost against ines Classic · resigned −162/));
  await expect(loser.headline).toHaveText("Defeat");
  await loser.page.goBack();
  await expect(loser.page.getByLabel("Result")).toHaveValue("lost");
});
