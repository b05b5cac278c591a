import { DESKTOP, expect, PHONE, test } from "./support/fixtures";
import { inspect } from "./support/inspect";

test("a guest in Quick play has only phrases until they allow more, and their name leads nowhere", async ({
  newPlayer,
  ownServer,
}) => {
  const { origin: baseURL } = await ownServer();
  const [child, stranger] = [
    await newPlayer({ ...PHONE, baseURL }),
    await newPlayer({ ...DESKTOP, baseURL }),
  ];
  await stranger.page.goto("/signup");
  await stranger.signUp("stranger");
  for (const player of [child, stranger]) {
    await player.openLobby();
    await player.press(player.button("Quick play"));
  }
  for (const player of [child, stranger]) await player.isLive();
  await stranger.page.getByLabel("Message", { exact: true }).fill("Where do you live?");
  await stranger.page.keyboard.press("Enter");
  await expect(stranger.page.getByRole("log", { name: "Messages" })).toContainText(
    "Where do you live?",
  );
  await stranger.press(stranger.button("Good luck"));

  await child.press(child.button("Chat, 1 unread"));
  const dialog = child.page.getByRole("dialog");
  await expect(dialog.getByRole("log")).toHaveText(/^stranger\s*Good luck[^?]*$/);
  await expect(dialog.getByRole("textbox")).toBeHidden();
  child.typed.push("stranger");
  await inspect(child, "phrases-only");
  await child.press(dialog.getByRole("button", { name: "Allow typed messages with this player" }));
  await expect(dialog.getByRole("textbox")).toBeFocused();
  await expect(dialog.getByRole("log")).toContainText("Where do you live?");

  await expect(stranger.link(/^Guest/)).toHaveCount(0);
  stranger.expectedErrors.push(/404/);
  const { user } = await child.api("GET", "/me");
  expect((await stranger.page.goto(`/u/${user.handle}`)).status()).toBe(404);
});

test("a guest who signs up is asked who can find them, until they answer", async ({
  newPlayer,
}) => {
  const player = await newPlayer(PHONE);
  const question = player.page.getByRole("region", { name: "Who can find you?" });
  await player.openLobby();
  await player.playComputer();
  await player.page.goto("/signup");
  await player.submitAccount("Sign up", "asked");
  await expect(question).toBeVisible();
  await player.press(player.button("I have saved it"));
  await player.isSignedInAs("asked");
  await expect(question).toBeVisible();
  player.typed.push("asked");
  await inspect(player, "lobby-asking");
  const saved = player.page.waitForResponse("**/me/privacy");
  await player.choose("Only people I know");
  await saved;
  await player.page.reload();
  await expect(player.button("Sound")).toBeEnabled();
  await expect(question).toBeHidden();
});
