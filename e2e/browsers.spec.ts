import { DESKTOP, expect, PHONE, test } from "./support/fixtures";
import { seatTwo } from "./support/player";

/** What Chrome's translator does: each text node, now and later, gives way to a `<font>`. */
function translatePage() {
  function translate() {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts.filter(
      ({ parentElement }) => !parentElement.closest("font, script, svg, option, textarea"),
    )) {
      text.replaceWith(Object.assign(document.createElement("font"), { textContent: text.data }));
    }
  }
  translate();
  new MutationObserver(() => setTimeout(translate)).observe(document.body, {
    childList: true,
    subtree: true,
  });
}

test("a game goes on while the browser translates it", async ({ newPlayer }) => {
  const [host, friend] = [await newPlayer(), await newPlayer()];
  await seatTwo(host, friend, { rules: "skirmish", turnSeconds: 120 });
  await host.page.evaluate(translatePage);
  await host.ready();
  await friend.ready();
  for (const cell of ["A1", "A2"]) {
    await host.fire(cell);
    await expect(host.headline.locator("font")).toHaveText(/is aiming/);
    await friend.fire(cell);
  }
  await friend.resign();
  await expect(host.headline).toHaveText("Victory!");
  await host.press(host.link("Review"));
  await expect(host.text("The race, in hits")).toBeVisible();
  await host.page.getByRole("slider", { name: "Every shot" }).fill("1");
  await expect(host.text(/^Shot 1 · /)).toBeVisible();
  await host.menu("My games");
  await expect(host.link(/^Won against/)).toBeVisible();
});

test("forced colours, doubled text and right-to-left names leave everything readable", async ({
  newPlayer,
}) => {
  const host = await newPlayer({ viewport: { width: 390, height: 844 }, forcedColors: "active" });
  const friend = await newPlayer();
  const { page } = host;
  const styleOf = (locator, name) =>
    locator.evaluate((element, property) => getComputedStyle(element)[property], name);
  async function fitsDoubled() {
    await page.evaluate(() => document.documentElement.style.setProperty("font-size", "200%"));
    expect
      .soft(await page.evaluate(() => document.documentElement.scrollWidth), page.url())
      .toBe(390);
    expect
      .soft(await host.headline.evaluate((h1) => h1.scrollWidth - h1.clientWidth), page.url())
      .toBe(0);
  }
  for (const path of ["/how-to-play", "/bots", "/leaderboard", "/watch", "/signin", "/"]) {
    await page.goto(path);
    await expect(host.button("Sound")).toBeEnabled();
    await fitsDoubled();
  }
  await host.choose("Custom…");
  // A trial click fails if something else covers the control.
  await page.getByLabel("Rows").click({ trial: true });
  expect((await page.getByLabel("Rows").boundingBox()).width).toBeGreaterThan(120);
  await page.reload();
  const chip = (name) =>
    styleOf(page.locator(".mode-tile", { hasText: name }).first(), "borderTopColor");
  expect(await chip("Classic")).not.toBe(await chip("Salvo"));
  expect(await styleOf(host.button("Quick play").locator(".."), "borderTopWidth")).toBe("1px");

  await seatTwo(host, friend, { rules: "skirmish", turnSeconds: 120 });
  await friend.api("POST", "/me/name", { name: "مريم" });
  await fitsDoubled();
  const dot = page.getByRole("status").locator(".rounded-full").first();
  expect(await styleOf(dot, "backgroundColor")).not.toBe(
    await styleOf(page.locator("body"), "backgroundColor"),
  );
  await host.ready();
  await friend.ready();
  await host.press(host.cell("A1"));
  await expect(host.headline).toHaveText("\u2068مريم\u2069 is aiming…");
  await fitsDoubled();
  await friend.resign();
  await expect(host.headline).toHaveText("Victory!");
  await fitsDoubled();
  await host.press(host.link("Review"));
  await expect(host.button("Next shot")).toBeVisible();
  await fitsDoubled();
  await host.menu("My games");
  await expect(host.link(/^Won against/)).toBeVisible();
  await fitsDoubled();
});

test("a narrow phone shows a whole recovery code and a whole volley", async ({ newPlayer }) => {
  const [host, friend] = [
    await newPlayer({ ...PHONE, viewport: { width: 320, height: 568 } }),
    await newPlayer(),
  ];
  const hiddenPixels = (locator) =>
    locator.evaluate(
      (box) => box.scrollWidth - box.clientWidth + box.scrollHeight - box.clientHeight,
    );
  await host.page.goto("/signup");
  await host.submitAccount("Sign up", "Wolfeschlegelsteinha");
  expect(await hiddenPixels(host.page.getByRole("textbox", { name: "Recovery code" }))).toBe(0);

  const fleet = [5, 5, 5].map((length, index) => ({
    name: `Extraordinarily Long ${index}`,
    length,
  }));
  const rules = { shots: 10, announce: "hits", fleet };
  const { id, inviteCode } = await host.api("POST", "/games", {
    opponent: "invite",
    first: "opponent",
    rules,
  });
  await host.page.goto(`/game/${id}`);
  await friend.join(`/join/${inviteCode}`);
  await host.ready();
  await friend.ready();
  const { ships } = await host.waters();
  await friend.api("POST", `/games/${id}/shots`, {
    cells: ships.filter((_, index) => index % 5).slice(0, 10),
  });
  await expect(host.page.locator(".headline-detail")).toContainText("hit 10 of 10");
  expect(await hiddenPixels(host.page.locator(".headline-detail"))).toBe(0);
});

test("chat keeps its draft and its place, opens at the newest line, and is muted by game", async ({
  newPlayer,
  ownServer,
}) => {
  const { origin: baseURL } = await ownServer({ RATE_LIMITS: "off" });
  const [host, friend] = [
    await newPlayer({ ...DESKTOP, baseURL }),
    await newPlayer({ ...PHONE, baseURL }),
  ];
  const field = host.page.getByRole("textbox", { name: "Message" });
  const log = ({ page }) => page.getByRole("log", { name: "Messages" }).filter({ visible: true });
  await seatTwo(host, friend);
  await host.ready();
  await field.fill("Half a thou");
  await friend.ready();
  await expect(host.headline).toHaveText("Your shot");
  await expect(field).toHaveValue("Half a thou");
  await expect(field).toBeFocused();

  const say = (player, text) => player.api("POST", `/games/${host.gameId}/chat`, { text });
  for (let line = 1; line <= 25; line++) await say(host, `Line ${line}.`);
  await friend.press(friend.button("Chat, 25 unread"));
  await expect(log(friend).getByText("Line 25.")).toBeInViewport();

  await host.fire("A1");
  await host.resign();
  await log(host).press("Home");
  await expect.poll(() => log(host).evaluate((box) => box.scrollTop)).toBe(0);
  await say(friend, "A late word");
  await expect(log(host)).toContainText("A late word");
  await expect(log(host).getByText("Line 1.")).toBeInViewport();
  await expect(host.headline).toHaveText("Defeat");

  const fan = await newPlayer({ ...DESKTOP, baseURL });
  await fan.page.goto(host.page.url());
  await fan.press(fan.button("Mute chat"));
  const { id } = await host.api("POST", "/games", { opponent: { computer: "cadet" } });
  await fan.page.goto(`/game/${id}`);
  await fan.isLive();
  await expect(fan.button("Mute chat")).toBeVisible();
});
