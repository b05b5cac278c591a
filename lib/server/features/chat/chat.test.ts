import { expect, test } from "vitest";
import { startBattle } from "@/lib/server/testing/client";
import { sharedSite } from "@/lib/server/testing/test-site";

const site = sharedSite();
const texts = (messages) => messages.map((message) => message.text);

test("players and spectators each have a room, and players see the other only afterwards", async () => {
  const { id, host, friend } = await startBattle(site);
  const fan = await site.guest({ name: "Fan" });
  const [player, visitor] = [await friend.watch(id), await site.client().watch(id)];
  const chat = `/games/${id}/chat`;
  await fan.post(chat, { text: "try A1" });
  await host.post(chat, { text: "good luck" });
  await fan.post(chat, { text: "or A2" });

  await expect.poll(() => texts(visitor.heard("chat"))).toEqual(["try A1", "or A2"]);
  await expect.poll(() => texts(player.heard("chat"))).toEqual(["good luck"]);
  expect((await site.client().get(chat)).messages[0]).toMatchObject({ name: "Fan", kind: "guest" });
  expect(await host.refusal("GET", `${chat}?room=spectators`)).toBe("403 not_your_room");
  expect((await host.view(id)).version).toBe(4);

  await host.post(`/games/${id}/resign`);
  await site.restart();
  expect(texts((await host.get(`${chat}?room=spectators`)).messages)).toEqual(["try A1", "or A2"]);
  expect(texts((await friend.post(chat, { text: "gg" })).messages)).toEqual(["good luck", "gg"]);
  expect(await fan.refusal("GET", `${chat}?room=players`)).toBe("403 not_your_room");
  expect(await fan.refusal("POST", chat, { text: "hi", room: "players" })).toBe(
    "403 not_your_room",
  );
});

test("any language arrives intact, once, however many write together", async () => {
  const { id, host } = await startBattle(site);
  const sent = ["你好 👩‍👩‍👧", "مرحبا \u2067x\u2069", "<img src=x>", "🚢".repeat(500)];
  const post = (text, index) => host.post(`/games/${id}/chat`, { text, commandId: `${index % 4}` });
  await Promise.all([...sent, ...sent].map(post));
  const { messages } = await host.get(`/games/${id}/chat`);
  expect(texts(messages).sort()).toEqual(sent.toSorted());
  expect(messages.map((message) => message.number)).toEqual([1, 2, 3, 4]);
});

test("empty, over-long, unstorable, early and too-frequent messages are refused", async () => {
  const { id, host } = await startBattle(site);
  const chat = `/games/${id}/chat`;
  for (const text of [" ", "x".repeat(501), "a\0b", "\ud800", 7]) {
    expect(await host.refusal("POST", chat, { text })).toBe("400 invalid_request");
  }
  const waiting = await host.post("/games", { opponent: "invite" });
  expect(await host.refusal("POST", `/games/${waiting.id}/chat`, { text: "hi" })).toBe(
    "409 chat_closed",
  );

  const flood = await Promise.all(
    Array.from({ length: 9 }, () => host.request("POST", chat, { text: "hi" })),
  );
  const refused = flood.filter((answer) => answer.status === 429);
  expect(refused).toHaveLength(1);
  expect(Number(refused[0].headers.get("Retry-After"))).toBeGreaterThan(0);
  expect((await host.get(chat)).messages).toHaveLength(8);
});
