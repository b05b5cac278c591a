import { expect, test } from "./support/fixtures";

test("signing up, out and in, with each error beside its field", async ({ newPlayer }) => {
  const player = await newPlayer();
  const { page } = player;
  player.expectedErrors.push(/status of 40[019]/);
  await page.goto("/signup");
  await player.submitAccount("Sign up", "okoro", "short");
  await expect(page.getByLabel("Password")).toHaveAccessibleDescription(/must have at least 8/);
  await player.submitAccount("Sign up", "okoro");
  await player.isSignedInAs("okoro");

  const cookies = await page.context().cookies();
  await player.menu("Sign out");
  await expect(player.link("Sign in")).toBeVisible();
  await page.context().addCookies(cookies);
  expect((await player.api("GET", "/me")).error.code).toBe("sign_in_required");

  await player.menu("Sign up");
  await player.submitAccount("Sign up", "OKORO");
  await expect(page.getByLabel("Name")).toHaveAccessibleDescription("That name is taken.");
  await player.menu("Sign in");
  await player.submitAccount("Sign in", "okoro", "wrong horse");
  await expect(page.getByLabel("Password")).toHaveAccessibleDescription(/do not match/);
  await player.submitAccount("Sign in", "Okoro");
  await player.isSignedInAs("okoro");
});
