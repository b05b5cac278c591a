import { expect, test, vi } from "vitest";
import { seatTwo } from "@/lib/server/testing/client";
import { sharedSite } from "@/lib/server/testing/test-site";
import { beats, groupOf, namesOf, signInByCard } from "./testing/groups";

const site = sharedSite();
const numbered = (count) => Array.from({ length: count }, (_, number) => `Child ${number}`);
const tryCode = (code) => site.client().refusal("POST", "/sign-ins", { code });

/** Every way that a stranger and a child might meet is closed, in both directions. */
async function expectSheltered(child) {
  const stranger = await site.publicGuest();
  const { id } = await child.post("/games", { opponent: { computer: "cadet" }, listed: true });
  const [childs, strangers] = [
    await child.post("/games", { opponent: "invite" }),
    await stranger.post("/games", { opponent: "invite" }),
  ];
  const attempts = [
    [stranger, "GET", `/games/${id}`],
    [stranger, "GET", `/games/${id}/stream`],
    [stranger, "POST", `/invites/${childs.inviteCode}/accept`],
    [stranger, "POST", "/games", { opponent: { user: child.user.handle } }],
    [stranger, "POST", "/me/friends", { user: child.user.handle }],
    [child, "POST", `/invites/${strangers.inviteCode}/accept`],
    [child, "POST", "/games", { opponent: { user: stranger.user.handle } }],
    [child, "POST", "/me/friends", await stranger.post("/me/friend-link", {})],
  ];
  for (const [who, ...request] of attempts)
    expect(await who.refusal(...request), request[1]).toMatch(/^404/);
  expect((await stranger.watch(id)).snapshot).toMatchObject({ error: { code: "unknown_game" } });
  expect(await child.refusal("POST", "/queue", { rules: "classic" })).toBe("403 sheltered");
}

test("thirty children behind one address all get in, though each mistypes twice", async () => {
  const { path, leader } = await groupOf(site);
  const { cards } = await leader.post(`${path}/cards`, { names: numbered(30) });
  const stored = JSON.stringify(await site.prisma.credential.findMany()).toUpperCase();

  for (const { name, code } of cards) {
    expect(code).toMatch(/^\w{4}-\w{4}-\w{4}$/);
    expect(stored).not.toContain(code.replaceAll("-", ""));
    for (const slip of [code.slice(1), `${code}X`])
      expect(await tryCode(slip)).toBe("401 bad_credentials");
    const { user } = await signInByCard(site, code.toLowerCase().replaceAll("-", " "));
    expect(user).toMatchObject({ name, kind: "sheltered" });
  }
});

test("a group holds 200, and a list that is too long or has a bad name makes nobody", async () => {
  const { path, leader } = await groupOf(site);
  expect(await leader.refusal("POST", `${path}/cards`, { names: numbered(200) })).toMatch(
    /limit_reached/,
  );
  expect(await leader.refusal("POST", `${path}/cards`, { names: ["Amir", " "] })).toBe(
    "400 invalid_request",
  );
  expect((await leader.get(path)).members).toHaveLength(1);
  expect((await leader.post(`${path}/cards`, { names: numbered(199) })).cards).toHaveLength(199);
});

test("a child meets only their group, in phrases, and cannot lift that", async () => {
  const {
    path,
    leader,
    about,
    children: [kid, mate],
  } = await groupOf(site, ["Kid", "Mate"]);
  await expectSheltered(kid);
  const { id } = await seatTwo(site, { listed: true }, [kid, mate]);
  expect(await kid.refusal("POST", `/games/${id}/chat`, { text: "Hi" })).toMatch(/chat_limited/);
  expect((await leader.get(path)).playing).toMatchObject([{ gameId: id }]);

  const open = await (await site.guest()).post("/tournaments", {
    name: "Open",
    format: "arena",
    listed: true,
  });
  const other = await groupOf(site);
  for (const request of [
    ["POST", "/me/privacy", { reach: "anyone" }],
    ["POST", "/me/links"],
    ["POST", "/me/friend-link", {}],
    ["POST", "/groups/join", { code: other.code }],
    ["POST", "/tournaments", { name: "Mine", format: "arena" }],
    ["POST", `/tournaments/${open.id}/join`],
    ["DELETE", about(kid)],
    ["DELETE", "/me", {}],
  ])
    expect(await kid.refusal(...request), request[1]).toMatch(/^40[34]/);
  await kid.post("/accounts", { name: "grownup", password: "correct horse" });
  expect((await kid.get("/me")).user.kind).toBe("sheltered");
});

test("nobody is with children unless a leader has approved them", async () => {
  const { path, code, leader, about } = await groupOf(site);
  const [known, unknown, late] = await Promise.all(
    ["Known", "Unknown", "Late"].map((name) => site.guest({ name })),
  );
  for (const guest of [known, unknown]) await guest.post("/groups/join", { code });
  await leader.post(`${path}/cards`, { names: ["Kid"], confirmed: [known.user.handle] });

  expect(await late.post("/groups/join", { code })).toEqual({ waiting: true });
  expect(namesOf((await leader.get(path)).waiting)).toEqual(["Late", "Unknown"]);
  expect((await known.get(path)).waiting).toEqual([]);
  for (const guest of [unknown, late]) {
    expect(await guest.refusal("GET", path)).toBe("404 unknown_group");
    expect((await guest.get("/me/friends")).groupMates).toEqual([]);
  }
  await leader.post(about(late), {});
  expect(namesOf((await late.get(path)).members)).toContain("Kid");
});

test("a member who is removed stops hearing a child's game, and keeps no tie to one", async () => {
  const {
    code,
    leader,
    about,
    children: [kid, mate],
  } = await groupOf(site, ["Kid", "Mate"]);
  const helper = await site.guest();
  await helper.post("/groups/join", { code });
  await leader.post(about(helper), {});
  const played = await beats(site, kid, helper);
  await helper.post("/me/friends", { user: kid.user.handle });
  await kid.post("/me/friends", { user: helper.user.handle });
  const [watched, own] = [
    await seatTwo(site, {}, [kid, mate]),
    await seatTwo(site, {}, [helper, kid]),
  ];
  await helper.post(`/games/${played}/rematch`);
  const stream = await helper.stream(`/games/${watched.id}/stream`);
  await vi.waitUntil(() => stream.lines.length > 0);

  await leader.ok("DELETE", about(helper));
  await stream.ended;
  expect(await helper.refusal("GET", `/games/${watched.id}`)).toBe("404 unknown_game");
  expect((await kid.view(own.id)).phase).toBe("over");
  for (const [method, part, body] of [
    ["GET", ""],
    ["POST", "/rematch"],
    ["POST", "/chat", { phrase: "hello" }],
  ])
    expect(await helper.refusal(method, `/games/${own.id}${part}`, body)).toBe("404 unknown_game");
  expect(await kid.refusal("POST", `/games/${played}/rematch`)).toMatch(/no_rematch/);
  expect((await kid.view(played)).rematch.offeredBy).toBeNull();
  expect(JSON.stringify(await helper.get("/me/export"))).not.toContain("Kid");
  await kid.post("/reports", { user: helper.user.handle, reason: "Unkind" });

  await leader.post(`${about(kid)}/account`, { name: "older" });
  expect(await helper.get("/me/friends")).toMatchObject({ friends: [], recent: [] });
});

test("a leader renames, moves, downloads and deletes a child, and replaces their card", async () => {
  const {
    leader,
    about,
    children: [kid, mate],
  } = await groupOf(site, ["Kid", "Mate"]);
  const next = await groupOf(site, [], leader);
  await beats(site, kid, mate);
  await leader.post(`${about(kid)}/name`, { name: "Kit" });

  const { code } = await leader.post(`${about(kid)}/card`);
  expect(await kid.refusal("GET", "/me")).toMatch(/^401/);
  expect(await tryCode(kid.code)).toBe("401 bad_credentials");
  const kit = await signInByCard(site, code);
  expect(kit.user.name).toBe("Kit");

  expect(
    await leader.refusal("POST", `${about(kit)}/move`, { group: (await groupOf(site)).id }),
  ).toBe("404 unknown_group");
  await leader.post(`${about(kit)}/move`, { group: next.id });
  expect(await kit.get(next.path)).toMatchObject({ chat: "phrases" });
  expect(JSON.stringify(await mate.get("/me/friends"))).not.toContain("Kit");

  expect(await leader.get(`${next.about(kit)}/export`)).toMatchObject({
    games: [{}],
    groups: [{ role: "member" }],
  });
  await leader.ok("DELETE", `${next.about(kit)}/player`);
  expect(await tryCode(code)).toBe("401 bad_credentials");
  expect((await leader.get(next.path)).members).toHaveLength(1);
});

test("an account ends a shelter and the leader's powers, which they have over nobody else", async () => {
  const {
    code,
    leader,
    about,
    children: [kid, mate],
  } = await groupOf(site, ["Kid", "Mate"]);
  const gameId = await beats(site, kid, mate);
  const { recoveryCode } = await leader.post(`${about(kid)}/account`, { name: "grown" });
  expect(await tryCode(kid.code)).toBe("401 bad_credentials");
  await site
    .client()
    .post("/recoveries", { name: "grown", code: recoveryCode, newPassword: "correct horse" });
  const grown = await site.browser({ ...kid.user, handle: "grown" });
  expect((await grown.view(gameId)).seat).toBe(0);
  await grown.post("/me/privacy", { reach: "anyone" });

  const guest = await site.guest();
  await guest.post("/groups/join", { code });
  await leader.post(about(guest), {});
  for (const member of [grown, guest]) {
    for (const [method, part, body] of [
      ["POST", "card"],
      ["POST", "name", { name: "X" }],
      ["POST", "move", { group: "x" }],
      ["POST", "account", { name: "taken" }],
      ["GET", "export"],
      ["DELETE", "player"],
    ])
      expect(await leader.refusal(method, `${about(member)}/${part}`, body), part).toMatch(
        /not_sheltered/,
      );
  }
});

test.each(
  Object.entries({
    removal: ({ leader, about, children }) => leader.ok("DELETE", about(children[0])),
    "the group's deletion": ({ leader, path }) => leader.ok("DELETE", path),
    "its last leader's deletion": ({ leader }) =>
      leader.ok("DELETE", "/me", { password: "correct horse" }),
  }),
)("a shelter outlasts %s", async (_, happen) => {
  const group = await groupOf(site, ["Kid", "Mate"]);
  await happen(group);
  const [kid, mate] = [await signInByCard(site, group.children[0].code), group.children[1]];
  await expectSheltered(kid);
  expect(await mate.refusal("POST", "/games", { opponent: { user: kid.user.handle } })).toBe(
    "404 unknown_user",
  );
});
