import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { HOST_COMMANDS } from "@/lib/server/main/host-commands";
import { writeBackup } from "@/lib/server/platform/db/write-backup";
import { startBattle, startRatedBattle } from "@/lib/server/testing/client";
import { scratchFolder } from "@/lib/server/testing/databases";
import { sharedSite } from "@/lib/server/testing/test-site";

const site = sharedSite();
const password = "correct horse";

async function wholeBackup() {
  const path = join(scratchFolder(), "site.backup");
  await writeBackup(site.services.readLive, path);
  return gunzipSync(readFileSync(path)).toString();
}

const reportsOn = async (admin, { user }) =>
  (await admin.get("/admin/reports")).items.filter(({ subject }) => subject.handle === user.handle);

test("a deleted player leaves no name, word or rating in a whole backup", async () => {
  const [admin, gone, rival] = [
    await site.admin("warden"),
    await site.account("Quokka"),
    await site.account("rival"),
  ];
  const { id } = await startRatedBattle(site, [gone, rival]);
  await gone.post(`/games/${id}/chat`, { text: "quokka insult" });
  await gone.post(`/games/${id}/chat`, { text: "quokka aside", commandId: "quokka" });
  await rival.post(`/games/${id}/chat`, { text: "retort" });
  await rival.post(`/games/${id}/resign`);
  await rival.post("/reports", {
    user: "Quokka",
    reason: "Rude",
    gameId: id,
    message: { room: "players", number: 1 },
  });
  await gone.post("/reports", { user: "rival", reason: "quokka complaint", gameId: id });
  await admin.ok("DELETE", `/admin/games/${id}/chat/players/1`);
  await admin.post(`/admin/reports/${(await reportsOn(admin, rival))[0].id}/close`);
  const cup = await gone.post("/tournaments", { name: "Quokka Cup", format: "arena" });
  await admin.post(`/admin/tournaments/${cup.id}/name`, { name: "Quokka Open" });
  await gone.post("/workshops", { name: "Quokka class" });
  await gone.post("/me/bots", { name: "quokka-bot" });
  await admin.post("/admin/users/Quokka/name", { name: "Quokka2" });
  await admin.post("/admin/users/Quokka2/ban", { reason: "Quokka was rude" });
  expect((await gone.get("/me/export")).adminActions).toContainEqual(
    expect.objectContaining({ action: "remove_message", detail: "quokka insult" }),
  );
  expect(await wholeBackup()).toMatch(/quokka/i);

  await gone.ok("DELETE", "/me", { password });
  const backup = await wholeBackup();
  expect(backup.match(/.{0,80}quokka.{0,40}/gi)).toBeNull();
  expect(backup).toContain("retort");
  expect((await rival.view(id)).ratings).toEqual([
    null,
    expect.objectContaining({ provisional: true }),
  ]);
  expect(await site.prisma.ratingChange.count({ where: { userId: gone.user.id } })).toBe(0);
});

test("an open report outlasts its subject, until it is closed", async () => {
  const admin = await site.admin("judge");
  const { id, host, friend } = await startBattle(site, {}, [
    await site.guest(),
    await site.guest({ name: "Numbat" }),
  ]);
  await friend.post(`/games/${id}/chat`, { text: "numbat threat" });
  await host.post("/reports", { user: friend.user.handle, reason: "Threats", gameId: id });
  const [report] = await reportsOn(admin, friend);
  await friend.ok("DELETE", "/me");
  expect(await wholeBackup()).toContain("numbat threat");
  await admin.post(`/admin/reports/${report.id}/close`);
  expect(await wholeBackup()).not.toMatch(/numbat/i);
});

test("deleting a banned account frees neither its name nor its outside sign-in", async () => {
  const admin = await site.admin("sheriff");
  const { accounts } = site.services.accounts.signIn;
  const [troll, fair] = [
    await accounts.forExternal("github", "7", "troll", undefined, async () => {}),
    await site.account("fair"),
  ];
  await admin.post("/admin/users/troll/ban", { reason: "Abuse" });
  await (await site.browser(troll)).ok("DELETE", "/me");
  await fair.ok("DELETE", "/me", { password });

  expect(await site.client().refusal("POST", "/accounts", { name: "Troll", password })).toBe(
    "409 name_taken",
  );
  const again = await site.browser(
    await accounts.forExternal("github", "7", "troll", undefined, async () => {}),
  );
  expect(await again.refusal("GET", "/me")).toBe("403 banned");
  expect((await site.account("fair")).user.name).toBe("fair");
});

test("the same report again adds to the first, and a report shows what was done about it", async () => {
  const admin = await site.admin("clerk");
  const { id, host, friend } = await startBattle(site, { listed: true });
  const report = (reason) =>
    host.post("/reports", { user: friend.user.handle, reason, gameId: id });
  await friend.post(`/games/${id}/chat`, { text: "one" });
  for (const reason of ["Rude", "Rude"]) await report(reason);
  await friend.post(`/games/${id}/chat`, { text: "two" });
  await report("Again");
  expect(await reportsOn(admin, friend)).toMatchObject([
    { reason: "Rude / Again", isGameListed: true },
  ]);

  await admin.ok("DELETE", `/admin/games/${id}/chat/players/2`);
  await admin.post(`/admin/games/${id}/unlist`);
  const [{ evidence, isGameListed }] = await reportsOn(admin, friend);
  expect([isGameListed, ...evidence.messages.map(({ removed }) => removed)]).toEqual([
    false,
    undefined,
    true,
  ]);
});

test("a renamed player is found by their old name, and is told", async () => {
  const [admin, player] = [await site.admin("registrar"), await site.account("OldName")];
  const browser = await site.browser(player.user);
  await admin.post("/admin/users/OldName/name", { name: "sailor" });
  expect((await admin.get("/admin/users?name=oldna")).items).toMatchObject([{ name: "sailor" }]);

  const renamedFrom = async () =>
    (await site.services.credentials.bySignInId(browser.signInId)).renamedFrom;
  expect(await renamedFrom()).toBe("OldName");
  await browser.ok("DELETE", "/me/renaming");
  expect(await renamedFrom()).toBeNull();

  const line = await HOST_COMMANDS.recover(site.prisma, "oldname");
  expect(line).toMatch(/^sailor can/);
  await site.client().post("/recoveries", {
    name: "OldName",
    code: line.split(" ").at(-1),
    newPassword: "another horse",
  });
});

test("a measure or a block that is sent again after being undone changes nothing", async () => {
  const [admin, player, other] = [
    await site.admin("keeper"),
    await site.account("pardoned"),
    await site.guest(),
  ];
  const ban = () => admin.post("/admin/users/pardoned/ban", { reason: "Oops", commandId: "1" });
  await ban();
  await admin.ok("DELETE", "/admin/users/pardoned/ban");
  await ban();
  const block = () => player.post("/me/blocks", { user: other.user.handle, commandId: "1" });
  await block();
  await player.ok("DELETE", `/me/blocks/${other.user.handle}`);
  await block();
  expect((await player.get("/me/blocks")).blocks).toEqual([]);
});
