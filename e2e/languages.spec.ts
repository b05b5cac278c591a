import { localeFor } from "@/lib/words/locales";
import { DESKTOP, expect, PHONE, test } from "./support/fixtures";

// That every screen is whole and fits in every language is checked wherever `inspect` is called.

const wordsIn = async (code) => (await localeFor(code)).translator;

async function pick(player, t, name) {
  await player.press(player.button(t("shell.menu")));
  await player.page
    .getByRole("combobox", { name: t("shell.language") })
    .selectOption({ label: name });
}

test("a German and an Arabic browser play one game, each in their own language", async ({
  newPlayer,
}) => {
  const [de, ar, fr] = await Promise.all(["de", "ar", "fr"].map(wordsIn));
  const host = await newPlayer({ ...DESKTOP, locale: "de-CH" });
  const friend = await newPlayer({ ...PHONE, locale: "ar-EG" });
  await host.page.goto("/");
  await host.press(host.button(de("lobby.invite")));
  const link = await host.page.getByLabel(de("placement.inviteLink")).inputValue();

  const firstPaint = await (await friend.page.goto(link)).text();
  expect(firstPaint).toMatch(/<html lang="ar" dir="rtl"/);
  expect(firstPaint).toContain(ar("invitation.join"));
  for (const other of ["Join the game", de("invitation.join")])
    expect(firstPaint).not.toContain(other);
  await friend.press(friend.button(ar("invitation.join")));
  await friend.isLive();
  await host.press(host.button(de("placement.confirm")));
  await friend.press(friend.button(ar("placement.confirm")));

  const hostsTarget = host.page.getByRole("grid", { name: de("game.enemyWaters") });
  const friendsTarget = friend.page.getByRole("grid", { name: ar("game.enemyWaters") });
  const [first, last] = await Promise.all(
    ["A1", "A10"].map((cell) => friend.cell(cell, friendsTarget).boundingBox()),
  );
  expect(first.x).toBeLessThan(last.x);
  const menu = await friend.button(ar("shell.menu")).boundingBox();
  expect(menu.x).toBeLessThan(first.x + first.width);

  const { players, seat, turn } = await friend.view();
  const number = players[seat].name.replace("Guest ", "");
  await expect(host.text(de("names.guest", { number }))).toBeVisible();
  await host.press(host.button(de("chat.phrase.goodLuck")));
  await friend.press(friend.button(ar("chat.button", { unread: 1 })));
  await expect(friend.page.getByRole("log").getByText(ar("chat.phrase.goodLuck"))).toBeVisible();
  await friend.page.keyboard.press("Escape");

  async function friendFires(cell) {
    await expect(friend.headline).toHaveText(ar("story.yourShots", { shots: 1 }));
    await friend.press(friend.cell(cell, friendsTarget));
    await friend.press(friend.button(ar("aiming.fireAt", { cell })));
  }
  const [{ ships }, { water }] = [await friend.waters(), await host.waters()];
  // The keys of B and 7, on an Arabic keyboard.
  for (const [key, code] of [
    ["لا", "KeyB"],
    ["٧", "Digit7"],
  ]) {
    if (code === "KeyB") await friend.cell("A1", friendsTarget).focus();
    await friend.page.locator(":focus").dispatchEvent("keydown", { key, code });
  }
  await expect(friend.cell("B7", friendsTarget)).toBeFocused();
  if (turn.seat === seat) await friendFires(water.pop());

  let t = de;
  for (const [index, cell] of ships.entries()) {
    if (index === 5) {
      await pick(host, de, "Français");
      t = fr;
      await expect(host.page.locator("html")).toHaveAttribute("lang", "fr");
      await host.page.keyboard.press("Escape");
    }
    await expect(host.headline).toHaveText(t("story.yourShots", { shots: 1 }));
    const target =
      t === de ? hostsTarget : host.page.getByRole("grid", { name: fr("game.enemyWaters") });
    await host.press(host.cell(cell, target));
    if (index < ships.length - 1) await friendFires(water.pop());
    if (index === 4)
      await expect(friend.page.getByRole("main")).toContainText(ar("names.ship.carrier"));
  }
  await expect(host.headline).toHaveText(fr("story.victory"));
  await expect(friend.headline).toHaveText(ar("story.defeat"));
  await host.page.reload();
  await expect(host.headline).toHaveText(fr("story.victory"));
});

test("a picked language follows an account to another browser, and stays when offline", async ({
  newPlayer,
}) => {
  const [en, es, ru] = await Promise.all(["en", "es", "ru"].map(wordsIn));
  const [home, away] = [
    await newPlayer({ serviceWorkers: "allow" }),
    await newPlayer({ locale: "ru" }),
  ];
  async function submit(player, t, path, action) {
    await player.page.goto(path);
    await player.page.getByLabel(t("auth.name")).fill("polyglot");
    await player.page.getByLabel(t("password.label"), { exact: true }).fill("correct horse");
    await player.press(
      player.page.getByRole("main").getByRole("button", { name: t(action), exact: true }),
    );
  }
  await home.page.goto("/");
  await pick(home, en, "Español");
  await expect(home.headline).toHaveText(es("lobby.slogan"));
  await submit(home, es, "/signup", "common.signUp");
  await home.press(home.button(es("auth.savedCode")));
  await home.isSignedInAs("polyglot");
  await submit(away, ru, "/signin", "common.signIn");
  await expect(away.headline).toHaveText(es("lobby.slogan"));

  const keptPage = () =>
    home.page.evaluate(async () => (await caches.match("/local", { ignoreVary: true }))?.text());
  await expect.poll(keptPage).toContain('<html lang="es"');
});
