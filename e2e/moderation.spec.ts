import { execFileSync } from "node:child_process";
import { DESKTOP, expect, PHONE, test } from "./support/fixtures";
import { inspect } from "./support/inspect";
import { startBattle } from "./support/player";
import { PROGRAM } from "./support/server";

test("an abusive message is reported, and a ban cuts its sender off", async ({
  newPlayer,
  ownServer,
}) => {
  const server = await ownServer({
    SITE_NAME: "Harbour Primary School Battleship",
    CONTACT: "head@example.org",
    HOUSE_RULES: "Only at break.",
  });
  const visit = (device) => newPlayer({ ...device, baseURL: server.origin });
  const [ada, troll, boss] = [await visit(PHONE), await visit(DESKTOP), await visit(DESKTOP)];
  for (const { typed } of [troll, boss])
    typed.push("Insults", "Insulting another player", "You <b>stink</b>", "Only at break.");
  // Admins see handles, and their record keeps each name as it was stored. `Intl` gives the unit.
  boss.typed.push("guest", "Guest", "MB");
  await startBattle(ada, troll);
  await troll.page.getByLabel("Message", { exact: true }).fill("You <b>stink</b>");
  await troll.page.keyboard.press("Enter");

  await ada.press(ada.button("Chat, 1 unread"));
  await ada.press(ada.button(/^Block or report Guest/));
  await ada.page.getByLabel("What is wrong?").fill("Insults");
  await ada.press(ada.button("Send the report"));
  await expect(ada.text("The admins have your report")).toBeVisible();
  await ada.press(ada.button(/^Block Guest/));
  await expect(ada.text(/^You have blocked/)).toBeVisible();
  await inspect(ada, "block-and-report");
  await expect(ada.page.getByRole("log").getByText("stink")).toHaveCount(0);
  await ada.page.keyboard.press("Escape");
  await expect(ada.page.getByRole("dialog").getByRole("log")).toBeFocused();

  boss.expectedErrors.push(/404/);
  await boss.page.goto("/signup");
  await boss.signUp("boss");
  expect((await boss.page.goto("/admin")).status()).toBe(404);
  execFileSync(process.execPath, [PROGRAM, "admin", "boss"], { env: server.environment });
  await boss.page.goto("/");
  await boss.menu("Admin");
  await expect(boss.page.getByRole("article")).toContainText("You <b>stink</b>");
  await inspect(boss, "admin-reports");
  await boss.press(boss.button(/^Remove the message/));
  await expect(troll.text("stink")).toBeHidden();
  await boss.page.reload();
  await expect(boss.button("Removed")).toBeDisabled();
  await boss.press(boss.button("Ban"));
  await boss.page.getByLabel("Reason").fill("Insulting another player");
  await boss.page.keyboard.press("Enter");

  await expect(troll.headline).toHaveText("You are banned from this site");
  await expect(troll.text("The reason: Insulting another player")).toBeVisible();
  await inspect(troll, "banned");
  await troll.press(troll.link("Contact and house rules"));
  await expect(troll.headline).toHaveText("About Harbour Primary School Battleship");
  await expect(troll.link("head@example.org")).toHaveAttribute("href", "mailto:head@example.org");
  const { name } = await (await troll.page.request.get("/manifest.webmanifest")).json();
  expect(name).toBe("Harbour Primary School Battleship");
  await expect(troll.page.locator("[property='og:site_name']")).toHaveAttribute("content", name);
  await inspect(troll, "about");
  await ada.page.reload();
  await expect(ada.headline).toHaveText("Victory!");

  await boss.press(boss.button("Close the report"));
  await expect(boss.text("There are no reports here.")).toBeVisible();
  for (const [tab, text] of [
    ["Players", "Banned: Insulting"],
    ["Record", "closed a report about"],
    ["Public lists", "None is listed."],
    ["Site", "Last backup"],
  ]) {
    await boss.press(boss.page.getByRole("main").getByRole("link", { name: tab }));
    await expect(boss.text(text)).toBeVisible();
    await inspect(boss, `admin-${tab}`);
  }
  await boss.press(boss.button("Announce a restart"));
  await expect(ada.text("The site restarts at")).toBeVisible();
  await inspect(ada, "restart");

  const { user } = await ada.api("GET", "/me");
  await boss.api("POST", `/admin/users/${user.handle}/name`, { name: "Ada" });
  await ada.page.goto("/settings");
  await expect(ada.text(/^An admin has changed your name from .*Guest.* to .*Ada/)).toBeVisible();
  const seen = ada.page.waitForResponse("**/me/renaming");
  await ada.press(ada.page.getByRole("complementary", { name: "Your name" }).getByRole("button"));
  await seen;
  await ada.page.reload();
  await expect(ada.text("An admin has changed")).toBeHidden();
  await ada.press(ada.button(/^Unblock Guest/));
  await expect(ada.text("You have blocked nobody.")).toBeVisible();
  await ada.choose("Phrases only");
  await expect.poll(async () => (await ada.api("GET", "/me/chat")).own).toBe("phrases");
  await ada.page.setViewportSize(PHONE.viewport);
  await startBattle(boss, ada);
  await ada.press(ada.button("Chat"));
  await expect(ada.page.getByRole("dialog").getByRole("textbox")).toBeHidden();
  await ada.press(ada.button("Nice shot"));
  await expect(boss.page.getByRole("log", { name: "Messages" })).toContainText("Nice shot");
});
