import { expect, test } from "vitest";
import { seatTwo, startBattle } from "@/lib/server/testing/client";
import { sharedSite } from "@/lib/server/testing/test-site";

const site = sharedSite();
const block = (player, other) => player.post("/me/blocks", { user: other.user.handle });
const noticesOf = async (player) =>
  (await player.get("/me/notices")).notices.map(({ type }) => type);
const textsIn = ({ messages }) => messages.map(({ text }) => text);
const challenge = (player, other) =>
  player.post("/games", { opponent: { user: other.user.handle } });

test("a blocked player's chat, challenges and rematches seem to work, and never arrive", async () => {
  const { id, host: ada, friend: pest } = await startBattle(site);
  await ada.post("/me/privacy", { reach: "anyone" });
  const socket = await ada.watch(id);
  await pest.post(`/games/${id}/chat`, { text: "before" });
  await block(ada, pest);
  await block(ada, pest);
  expect((await ada.get("/me/blocks")).blocks).toMatchObject([{ handle: pest.user.handle }]);

  expect(textsIn(await pest.post(`/games/${id}/chat`, { text: "after" }))).toEqual([
    "before",
    "after",
  ]);
  expect(textsIn(await ada.post(`/games/${id}/chat`, { text: "mine" }))).toEqual(["mine"]);
  await expect.poll(() => textsIn({ messages: socket.heard("chat") })).toEqual(["before", "mine"]);

  await pest.post(`/games/${id}/resign`);
  expect((await pest.post(`/games/${id}/rematch`)).rematch.offeredBy).toBe(1);
  expect((await challenge(pest, ada)).phase).toBe("waiting");
  expect(await noticesOf(ada)).toEqual([]);
  const { inviteCode } = await ada.post("/games", { opponent: "invite" });
  expect(await pest.refusal("POST", `/invites/${inviteCode}/accept`)).toBe("409 invite_closed");
  expect(await ada.refusal("POST", "/games", { opponent: { user: pest.user.handle } })).toBe(
    "422 cannot_challenge",
  );
  expect((await pest.get("/me/export")).blocks).toEqual([]);

  await ada.ok("DELETE", `/me/blocks/${pest.user.handle.toUpperCase()}`);
  expect((await noticesOf(ada)).sort()).toEqual(["challenge", "rematch"]);
  expect(textsIn(await ada.get(`/games/${id}/chat`))).toEqual(["before", "after", "mine"]);
});

test("a block takes back the blocker's own offer, and covers the other's bots", async () => {
  const [ada, pest] = [await site.publicGuest(), await site.account("pest")];
  const { token, user } = await pest.post("/me/bots", { name: "pest-bot" });
  const { id } = await startBattle(site, {}, [ada, pest]);
  await ada.post(`/games/${id}/resign`);
  await ada.post(`/games/${id}/rematch`);
  await block(ada, pest);
  expect((await pest.post(`/games/${id}/rematch`)).rematch.gameId).toBeNull();
  await challenge(site.client(token, user), ada);
  expect(await noticesOf(ada)).toEqual([]);
});

test("Quick play neither pairs the two nor tells one of the other, and pairs the rest", async () => {
  const [ada, pest, cy] = [await site.guest(), await site.guest(), await site.guest()];
  await block(ada, pest);
  await pest.post("/queue");
  site.time.now++;
  expect(await ada.post("/queue")).toMatchObject({ gameId: null, waiting: true, others: 0 });
  expect(await pest.get("/queue")).toMatchObject({ gameId: null, others: 0 });
  site.time.now++;
  const { gameId } = await cy.post("/queue");
  expect((await pest.get("/queue")).gameId).toBe(gameId);
  await ada.ok("DELETE", "/queue");
});

test("a block follows a guest into an account, is exported, and goes with a deletion", async () => {
  const [ada, pest, heir] = [await site.guest(), await site.guest(), await site.account("heir")];
  await block(ada, pest);
  await site.services.accounts.signIn.accounts.absorb(pest.user, heir.user);
  expect((await ada.get("/me/export")).blocks).toEqual([{ name: "heir", handle: "heir" }]);
  await ada.ok("DELETE", "/me");
  expect(await site.prisma.block.count({ where: { blockedId: heir.user.id } })).toBe(0);
});

test("nobody blocks themselves, the computer or a stranger", async () => {
  const ada = await site.guest();
  const refusals = [ada.user.handle, "Admiral", "nobody"].map((user) =>
    ada.refusal("POST", "/me/blocks", { user }),
  );
  expect(await Promise.all(refusals)).toEqual([
    "422 cannot_target",
    "422 cannot_target",
    "404 unknown_user",
  ]);
});

test("a player can limit chat to the phrases, or turn it off", async () => {
  const { id, host: ada, friend: ben } = await seatTwo(site);
  const path = `/games/${id}/chat`;
  const socket = await ada.watch(id);
  expect(await ada.post("/me/chat", { level: "phrases" })).toEqual({
    own: "phrases",
    site: "on",
    group: "on",
  });
  for (const said of [{ text: "anything" }, { phrase: "goodLuck" }, { text: " hello" }])
    await ben.post(path, said);
  expect(await ada.refusal("POST", path, { text: "anything" })).toBe("403 chat_limited");
  const { messages } = await ada.post(path, { phrase: "thanks" });
  expect(messages.map(({ text, phrase }) => [text, phrase])).toEqual([
    ["Good luck", "goodLuck"],
    [" hello", undefined],
    ["Thanks", "thanks"],
  ]);
  await expect.poll(() => socket.heard("chat")).toMatchObject(messages);

  await ada.post("/me/chat", { level: "off" });
  expect((await ada.get(path)).messages).toEqual([]);
  expect(await ada.refusal("POST", path, { phrase: "thanks" })).toBe("403 chat_limited");
  expect((await ada.get("/me/export")).chat).toBe("off");
});

test("a host can do the same for everyone, and for what was written before", async () => {
  const { id, host } = await seatTwo(site);
  const path = `/games/${id}/chat`;
  await host.post(path, { text: "anything" });
  site.environment.CHAT = "Phrases";
  await site.restart();
  expect((await host.request("POST", path, { text: "anything" })).body.error.message).toBe(
    "This site allows only the ready-made phrases.",
  );
  expect(textsIn(await host.post(path, { phrase: "hello" }))).toEqual(["Hello"]);
  site.environment.CHAT = "off";
  await site.restart();
  expect(await host.refusal("POST", path, { phrase: "hello" })).toBe("403 chat_limited");
  expect((await host.get(path)).messages).toEqual([]);
});
