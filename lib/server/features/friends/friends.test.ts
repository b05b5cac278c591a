import { expect, test } from "vitest";
import { allPoints, formatCell } from "@/lib/rules";
import { beats, groupOf, namesOf } from "@/lib/server/features/groups/testing/groups";
import { sharedSite } from "@/lib/server/testing/test-site";

const site = sharedSite();
const peopleOf = (player) => player.get("/me/friends");
const ask = (player, { user }) => player.post("/me/friends", { user: user.handle });
const guests = (...names) => Promise.all(names.map((name) => site.guest({ name })));

async function befriend(one, other) {
  await one.post("/me/friends", await other.post("/me/friend-link", {}));
  await ask(other, one);
}

test("a private player is asked only by their link, and nothing opens until they accept", async () => {
  const [ann, bob] = await guests("Ann", "Bob");
  const challenge = { opponent: { user: ann.user.handle } };
  expect(await bob.refusal("POST", "/me/friends", { user: ann.user.handle })).toBe(
    "404 unknown_user",
  );

  const { code } = await ann.post("/me/friend-link", {});
  await ann.connect();
  const { asked } = await bob.post("/me/friends", {
    code: `https://example.org/friends/${code.toUpperCase()}`,
  });
  expect(asked).toMatchObject([{ name: "Ann", online: false }]);
  expect(await bob.refusal("POST", "/games", challenge)).toBe("404 unknown_user");
  expect(namesOf((await peopleOf(ann)).requests)).toEqual(["Bob"]);

  await ask(ann, bob);
  expect(await peopleOf(bob)).toMatchObject({
    friends: [{ name: "Ann", online: true }],
    asked: [],
    requests: [],
  });
  await bob.post("/games", challenge);

  await ann.post("/me/friend-link", { replace: true });
  expect(await (await site.guest()).refusal("POST", "/me/friends", { code })).toBe(
    "404 unknown_code",
  );
});

test("recent opponents come with the score, until they are removed", async () => {
  const [ann, bob] = await guests("Ann", "Bob");
  for (const [winner, loser] of [
    [ann, bob],
    [ann, bob],
    [bob, ann],
  ])
    await beats(site, winner, loser);
  expect((await peopleOf(ann)).recent).toMatchObject([{ name: "Bob", won: 2, lost: 1 }]);

  await ask(bob, ann);
  await ann.ok("DELETE", `/me/friends/${bob.user.handle}`);
  expect(await peopleOf(bob)).toMatchObject({
    asked: [],
    recent: [{ name: "Ann", won: 1, lost: 2 }],
  });
  await ann.ok("DELETE", `/me/friends/${bob.user.handle}`);
  expect((await peopleOf(bob)).recent).toEqual([]);
  expect(await bob.refusal("POST", "/games", { opponent: { user: ann.user.handle } })).toBe(
    "404 unknown_user",
  );
});

test("a guest keeps friends on signing up and signing in, and a deleted player leaves none", async () => {
  const [ann, bob, cal] = await guests("Ann", "Bob", "Cal");
  await befriend(ann, bob);
  await befriend(cal, bob);
  const { user } = await ann.post("/accounts", { name: "annie", password: "correct horse" });
  const annie = await site.browser(user);
  expect(namesOf((await peopleOf(annie)).friends)).toEqual(["Bob"]);

  const heir = await site.account("calvin");
  await site.services.accounts.signIn.accounts.absorb(cal.user, heir.user);
  expect(namesOf((await peopleOf(bob)).friends).sort()).toEqual(["annie", "calvin"]);
  expect(namesOf((await heir.get("/me/export")).friends)).toEqual(["Bob"]);

  await bob.ok("DELETE", "/me", {});
  expect((await peopleOf(heir)).friends).toEqual([]);
  expect(await heir.get(`/me/friends/${bob.user.handle}`)).toEqual({ friendship: "none" });
});

test("a blocked player's request is never shown, and they cannot tell", async () => {
  const [ann, pest] = [await site.account("blocker"), await site.guest()];
  await ann.post("/me/blocks", { user: pest.user.handle });
  expect(namesOf((await ask(pest, ann)).asked)).toEqual(["blocker"]);
  expect((await peopleOf(ann)).requests).toEqual([]);
});

test("the 501st friend is refused", async () => {
  const [ann, bob] = await guests("Ann", "Bob");
  const ids = Array.from({ length: 500 }, (_, number) => `crowd${number}`);
  const since = new Date(site.time.now);
  await site.prisma.user.createMany({
    data: ids.map((id) => ({
      id,
      kind: "guest",
      name: id,
      handle: id,
      handleKey: id,
      createdAt: since,
    })),
  });
  await site.prisma.friend.createMany({
    data: ids.map((friendId) => ({ userId: ann.user.id, friendId, accepted: true, since })),
  });
  await bob.post("/me/friends", await ann.post("/me/friend-link", {}));
  expect(await ann.refusal("POST", "/me/friends", { user: bob.user.handle })).toMatch(
    /limit_reached/,
  );
  expect((await peopleOf(ann)).friends).toHaveLength(500);
});

test("the daily fleet shows your people once you have finished, and a child to nobody else", async () => {
  const {
    children: [kid, mate],
  } = await groupOf(site, ["Kid", "Mate"]);
  const [ann, bob, stranger] = await guests("Ann", "Bob", "Stranger");
  await befriend(ann, bob);
  async function finish(player) {
    let hunt = await player.post("/hunts", { daily: (await player.get("/daily")).date });
    for (const cell of allPoints(hunt.rules).map(formatCell)) {
      if (!hunt.over) hunt = await player.post(`/hunts/${hunt.id}/shots`, { cells: [cell] });
    }
  }
  const seenBy = async (player) =>
    namesOf((await player.get("/daily")).people.map((each) => each.player)).sort();

  for (const player of [bob, stranger, kid]) await finish(player);
  expect(await seenBy(ann)).toEqual([]);
  for (const player of [ann, mate]) await finish(player);
  expect(await seenBy(ann)).toContain("Bob");
  expect(await seenBy(mate)).toContain("Kid");
  expect(JSON.stringify(await ann.get("/daily"))).not.toMatch(/Stranger|Kid|Mate/);
});
