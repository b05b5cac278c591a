import { expect, test } from "vitest";
import { emblemOf } from "@/lib/protocol/emblems";
import { seatTwo } from "@/lib/server/testing/client";
import { sharedSite } from "@/lib/server/testing/test-site";

const site = sharedSite();

test("a chosen emblem shows in running games, is exported, outlives signing up, and goes with its player", async () => {
  const { id, host, friend } = await seatTwo(site);
  const choice = { emblem: "whale", colour: "pink" };
  expect(await host.refusal("POST", "/me/emblem", { ...choice, emblem: "eagle" })).toBe(
    "400 invalid_request",
  );
  const { flag } = await host.post("/me/emblem", choice);
  expect(emblemOf(flag)).toEqual(choice);
  expect((await friend.view(id)).players[0].flag).toBe(flag);
  await host.post("/me/privacy", { reach: "anyone" });
  await host.post("/me/friends", await friend.post("/me/friend-link", {}));
  const seen = [
    Object.values(await friend.get("/me/friends")).flat()[0],
    (await friend.get(`/players?name=${encodeURIComponent(host.user.name)}`)).players[0],
    (await friend.get("/me/games")).games[0].opponent,
  ];
  expect(seen.map((player) => player.flag)).toEqual([flag, flag, flag]);
  expect(JSON.stringify(await host.get("/me/export"))).toContain(`"flag":${flag},`);
  await host.post("/accounts", { name: "Wanda", password: "correct horse" });
  expect((await friend.view(id)).players[0]).toMatchObject({ name: "Wanda", flag });

  await friend.post("/me/emblem", choice);
  await friend.ok("DELETE", "/me", {});
  expect(await site.prisma.user.count({ where: { flag } })).toBe(1);
});
