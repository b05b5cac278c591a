import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { PRESETS } from "@/lib/rules";
import { DESKTOP, expect, JOURNEY, PHONE, test } from "./support/fixtures";
import { inspect } from "./support/inspect";
import { startBattle } from "./support/player";
import { PROGRAM } from "./support/server";

const TABLET = { viewport: { width: 820, height: 1180 }, hasTouch: true, isMobile: true };
const PUPILS = [
  ..."Amir Bea Cal Dina Eli Fay Gus Hana Ivo Jin Kai Lea Max Nia Omar Pia Quin Rui Tess Uma Vik Wen".split(
    " ",
  ),
  "ليلى",
  "王小明",
  "Sam",
  "Sam",
];

const region = ({ page }, name) => page.getByRole("region", { name, exact: true });
const inDialog = ({ page }, name) =>
  page.getByRole("dialog").last().getByRole("button", { name, exact: true });

/** A leader's browser, and a group with a card for each name. */
async function classOf(leader, account, names) {
  await leader.becomeAccount(account);
  const group = await leader.api("POST", "/groups", { name: "Class 5B" });
  const { cards } = await leader.api("POST", `/groups/${group.id}/cards`, { names });
  leader.typed.push(`${account} Class 5B ${names.join(" ")} ${group.code}`);
  return { ...group, cards, path: `/groups/${group.id}` };
}

test(
  "a leader goes from nothing to a class of 26 with printed cards, a tournament and its table",
  JOURNEY,
  async ({ newPlayer }) => {
    const leader = await newPlayer(TABLET);
    const { page } = leader;
    await page.goto("/");
    await leader.press(leader.link("Groups"));
    await leader.press(page.getByRole("main").getByRole("link", { name: "Sign up" }));
    await leader.signUp("MsOkafor");
    await page.getByLabel("The group’s name").fill("Class 5B");
    await leader.press(leader.button("Make the group"));
    await leader.press(leader.link("Add children"));
    await page
      .getByLabel("Type or paste their names")
      .fill(`No.\tName\n\n${PUPILS.map((name, place) => `${place + 1}\t${name}`).join("\r\n")}`);
    await expect(page.getByLabel("Name 26")).toHaveValue("Sam 2");
    await leader.press(leader.button("Make 26 cards"));

    await expect(page.getByRole("img", { name: /QR/ })).toHaveCount(26);
    const codes = await page.getByText(/^\w{4}-\w{4}-\w{4}$/).allTextContents();
    for (const format of ["A4", "Letter"])
      expect(
        (await page.pdf({ format, margin: { top: "1cm", bottom: "1cm" } }))
          .toString()
          .match(/\/Type \/Page\b/g),
      ).toHaveLength(3);

    await leader.press(leader.button("Print the cards"));
    await leader.press(leader.link("Back to the group"));
    await leader.press(leader.link("New tournament"));
    await page.getByLabel("Clock").selectOption("120");
    await leader.press(leader.button("Make the tournament"));
    await leader.press(leader.link("Class 5B"));

    const [amir, bea] = [await newPlayer(PHONE), await newPlayer(PHONE)];
    await amir.page.goto(`/card#${codes[0]}`);
    await bea.page.goto("/card");
    await bea.page.getByLabel("The code on your card").fill(codes[1].toLowerCase());
    await bea.press(bea.button("Sign in"));
    for (const child of [amir, bea]) {
      await child.press(child.link(/^Class 5B/));
      await child.press(child.button("Join the tournament"));
      await expect(child.text("You are in.")).toBeVisible();
    }
    await leader.press(leader.link("Battleship cup"));
    await leader.press(leader.button("Start now"));
    for (const child of [amir, bea]) {
      await child.isLive();
      await child.ready();
    }
    await bea.resign();

    await expect(leader.button("Run it again")).toBeVisible();
    await leader.press(leader.link("Class 5B"));
    const rows = region(leader, "Table").getByRole("row");
    await expect(rows).toHaveCount(28);
    await expect(rows.nth(1)).toHaveText(/^1\s*Amir.*4$/);
    await expect(rows.nth(2)).toHaveText(/^2\s*Bea.*2$/);
  },
);

test("switching player on a shared tablet is two taps, and leaves nothing of the last child", async ({
  newPlayer,
}) => {
  const { cards } = await classOf(await newPlayer(), "switcher", ["Amir", "Bea"]);
  const tablet = await newPlayer(TABLET);
  const { page } = tablet;
  await page.goto(`/card#${cards[0].code}`);
  await tablet.isSignedInAs("Amir");
  await expect(tablet.button("Quick play")).toBeHidden();
  await tablet.choose(/^Salvo/);
  await tablet.playComputer();
  await tablet.press(tablet.button("Shuffle"));
  const kept = () =>
    page.evaluate(() => [localStorage.length, sessionStorage.length, document.cookie]);
  expect(await kept()).not.toEqual([0, 0, ""]);

  await tablet.menu("Switch player");
  await expect(tablet.headline).toHaveText("Use a card");
  expect(await kept()).toEqual([0, 0, ""]);
  await page.goBack();
  await expect(tablet.link("Sign in")).toBeVisible();
  await expect(page.getByText("Amir")).toHaveCount(0);

  tablet.expectedErrors.push(/status of 401/);
  await page.goto("/card#WRNG-WRNG-WRNG");
  await expect(tablet.text("No card has that code.")).toBeVisible();
  await page.goto(`/card#${cards[1].code}`);
  await tablet.isSignedInAs("Bea");
  await page.goto(`/card#${cards[0].code}`);
  await tablet.isSignedInAs("Amir");
});

test("a guest is told what signing out loses", async ({ newPlayer }) => {
  const guest = await newPlayer(PHONE);
  await guest.startComputerGame();
  await guest.menu("Sign out");
  await expect(guest.text(/You would lose .*games \(1\)/)).toBeVisible();
  await inspect(guest, "guest-sign-out");
  await guest.press(guest.button("Sign out anyway"));
  await expect(guest.button("Quick play")).toBeVisible();
  await expect(region(guest, "Your people")).toBeHidden();
});

test("a leader looks after a class from its pages", async ({ newPlayer }) => {
  const [leader, parent] = [await newPlayer(), await newPlayer(PHONE)];
  const { page } = leader;
  const { path, code, cards } = await classOf(leader, "carer", ["Amir", "Bea"]);
  await leader.api("POST", "/groups", { name: "Class 6B" });
  for (const player of [leader, parent])
    player.typed.push("Class 5B 6B Mum Amira Sam Name Battleship cup guest");

  await parent.page.goto("/groups");
  await inspect(parent, "groups");
  await parent.page.getByLabel("The group’s code").fill(code.toUpperCase());
  await parent.page.keyboard.press("Enter");
  await parent.page.getByLabel("Your name").fill("Mum");
  await inspect(parent, "group-join");
  await parent.press(parent.button("Join the group"));
  await expect(parent.text("A leader must let you in")).toBeVisible();

  await page.goto(`${path}?tab=members`);
  await inspect(leader, "group-members");
  await leader.press(leader.button(/^Let in/));
  await expect(region(leader, "Members")).toContainText("Mum");
  async function manage(name, action) {
    await leader.press(leader.button(`Manage ${name}`));
    await leader.press(page.getByRole("dialog").getByText(action));
  }
  await manage("Amir", "Rename");
  await page.getByLabel("Name", { exact: true }).fill("Amira");
  await leader.press(inDialog(leader, "Rename"));
  await expect(page.getByRole("dialog", { name: "Amira" })).toBeVisible();
  await inspect(leader, "group-member");
  await leader.press(inDialog(leader, "Remove from the group"));
  await leader.press(inDialog(leader, "Remove from the group"));
  await expect(region(leader, "Removed children")).toContainText("Amira");
  await manage("Amira", "Move to another group");
  await leader.press(inDialog(leader, "Move to another group"));
  await expect(region(leader, "Removed children")).toBeHidden();
  await manage("Bea", "Replace the card");
  await leader.press(leader.button("Make 1 card"));
  await expect(leader.button("Print the cards")).toBeVisible();
  await inspect(leader, "group-cards");

  await page.goto(`${path}/cards`);
  await page.getByLabel("Type or paste their names").fill("Name\nSam\nSam");
  await inspect(leader, "group-roster");

  await page.goto(path);
  await leader.press(leader.link("New tournament"));
  await leader.choose("Every week");
  await page
    .getByLabel("The start")
    .fill(new Date(Date.now() + 3 * 86_400_000).toISOString().slice(0, 16));
  await leader.press(leader.button("Make the tournament"));
  await leader.press(leader.link("Class 5B"));
  await expect(region(leader, "Battleship cup")).toContainText("every week");
  await inspect(leader, "group-table");
  await leader.press(leader.link("Progress"));
  const download = page.waitForEvent("download");
  await leader.press(leader.link("Progress as CSV"));
  expect(readFileSync(await (await download).path(), "utf8")).toContain("Bea,card-");
  await inspect(leader, "group-progress");

  await leader.press(leader.link("Members"));
  await manage("Bea", "Hand over an account");
  await page.getByLabel("Name", { exact: true }).fill("seafarer");
  await leader.press(inDialog(leader, "Hand over an account"));
  await expect(page.getByRole("textbox", { name: "Recovery code" })).not.toBeEmpty();
  await leader.press(inDialog(leader, "Close"));
  await expect(region(leader, "Members")).toContainText("seafarer");

  await page.goto(`${path}?tab=settings`);
  await leader.choose("Off");
  await leader.press(leader.button("Save"));
  await expect(leader.text("chat is off")).toBeVisible();
  await inspect(leader, "group-settings");
  await leader.press(leader.button("Start a new season"));
  await leader.press(inDialog(leader, "Start a new season"));
  await expect(leader.link("This season")).toHaveAttribute("aria-current", "true");

  await leader.press(leader.link("Groups"));
  await leader.press(leader.link(/^Class 6B/));
  await leader.press(leader.link("Settings"));
  await leader.press(leader.button("Delete the group"));
  await page.getByLabel("Delete its children too").check();
  await leader.press(inDialog(leader, "Delete the group"));
  await expect(leader.headline).toHaveText("Groups");
  expect(
    await (await page.request.post("/api/v1/sign-ins", { data: { code: cards[0].code } })).json(),
  ).toHaveProperty("error");
});

test("friends are made from a result and by a link, and challenged with one tap", async ({
  newPlayer,
}) => {
  const [ann, bob, cal] = [await newPlayer(PHONE), await newPlayer(), await newPlayer()];
  await startBattle(ann, bob);
  await bob.api("POST", "/me/name", { name: "Bob" });
  await bob.resign();
  await bob.more("Add as a friend");
  await expect(bob.button("Request sent")).toBeVisible();

  await ann.openLobby({ mode: "Salvo" });
  await ann.press(ann.button("Accept Bob"));
  await expect(region(ann, "Your people").getByRole("listitem")).toHaveText([
    /Bob.*online · you 1, they 0/,
  ]);
  await ann.press(ann.button("Add a friend"));
  await cal.page.goto(await ann.page.getByLabel("Your personal link").inputValue());
  await cal.page.getByLabel("Your name").fill("Cal");
  for (const player of [ann, cal]) player.typed.push("Bob Cal");
  await inspect(cal, "friend-link");
  await cal.press(cal.button("Add as a friend"));
  await expect(cal.text("Your request is sent.")).toBeVisible();
  await cal.page.goto("about:blank");

  await ann.page.reload();
  await inspect(ann, "lobby-people");
  await ann.press(ann.button("Accept Cal"));
  await ann.press(ann.button("Play over days Cal"));
  await ann.isLive();
  expect(await ann.view()).toMatchObject({ rules: PRESETS.salvo, turnSeconds: 3 * 86_400 });
  await ann.openLobby();
  await ann.press(ann.button("Challenge Bob"));
  await expect(bob.text("challenges you")).toBeVisible();
});

test("on a site for members, an admin's invitation is the way in", async ({
  newPlayer,
  ownServer,
}) => {
  const server = await ownServer({ ACCESS: "members" });
  const host = (...words) =>
    execFileSync(process.execPath, [PROGRAM, ...words], {
      env: { ...process.env, ...server.environment },
      encoding: "utf8",
    });
  const [admin, gran] = [
    await newPlayer({ ...DESKTOP, baseURL: server.origin }),
    await newPlayer({ ...PHONE, baseURL: server.origin }),
  ];
  await gran.page.goto("/leaderboard");
  await expect(gran.text("This site is for members.")).toBeVisible();
  await inspect(gran, "members-only");

  await admin.page.goto(new URL(host("invite")).pathname);
  await admin.signUp("boss");
  host("admin", "boss");
  await admin.page.goto("/admin?tab=members");
  await admin.page.getByLabel("Whom it is for").fill("Gran");
  await admin.press(admin.button("Make an invitation"));
  const link = await admin.page.getByLabel("The invitation’s link").inputValue();
  admin.typed.push("boss Gran");
  await inspect(admin, "admin-members");

  await gran.page.goto(new URL(link).pathname);
  await gran.signUp("granny");
  await gran.playComputer();
  await admin.page.reload();
  await admin.press(admin.button("Allow cards"));
  await expect(admin.button("Forbid cards")).toBeVisible();
  await expect(admin.button("Revoke")).toBeHidden();
});
