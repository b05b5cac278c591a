import { expect, test } from "vitest";
import { DAY_MS } from "@/lib/protocol/days";
import { tournamentsOn } from "@/lib/server/features/tournaments/testing/tournaments";
import { seatTwo } from "@/lib/server/testing/client";
import { sharedSite } from "@/lib/server/testing/test-site";
import { beats, groupOf, namesOf } from "./testing/groups";

const site = sharedSite();
const inTournament = tournamentsOn(site);

async function clubOf(...names) {
  const group = await groupOf(site);
  const members = [];
  for (const name of names) {
    members.push(await site.guest({ name }));
    await members.at(-1).post("/groups/join", { code: group.code });
  }
  return { ...group, members };
}

test("a group is joined by its code as typed, and does not exist for anyone else", async () => {
  const { path, code, leader } = await groupOf(site);
  const [ann, stranger] = [await site.guest({ name: "Ann" }), await site.guest()];
  const joined = await ann.post("/groups/join", {
    code: ` ${code.slice(0, 3)}-${code.slice(3).toUpperCase()} `,
  });
  expect(joined).toMatchObject({
    name: "Class 5B",
    chat: "on",
    members: [{ role: "leader" }, { name: "Ann", role: "member" }],
  });
  expect(joined).not.toHaveProperty("code");
  expect(namesOf((await leader.get("/me/friends")).groupMates)).toEqual(["Ann"]);
  await ann.post("/me/friends", { user: leader.user.handle });
  expect(await leader.post("/me/friends", { user: ann.user.handle })).toMatchObject({
    friends: [{ name: "Ann" }],
    groupMates: [],
  });

  for (const part of ["", "/table", "/progress"])
    expect(await stranger.refusal("GET", path + part)).toBe("404 unknown_group");
  expect(await ann.refusal("GET", `${path}/progress`)).toBe("403 leaders_only");
  expect(await ann.refusal("POST", `${path}/code`)).toBe("403 leaders_only");
  expect(await stranger.refusal("POST", "/groups", { name: "Mine" })).toMatch(/^403/);

  expect((await leader.post(`${path}/code`)).code).not.toBe(code);
  expect(await stranger.refusal("POST", "/groups/join", { code })).toBe("404 unknown_code");
});

test("leaders promote and remove, and a group always has one", async () => {
  const {
    path,
    code,
    leader,
    about,
    members: [guest],
  } = await clubOf("Ann");
  const deputy = await site.account("deputy");
  await deputy.post("/groups/join", { code });
  expect(await leader.refusal("DELETE", about(leader))).toMatch(/last_leader/);
  expect(await leader.refusal("POST", about(guest), { role: "leader" })).toMatch(/cannot_target/);
  expect(await guest.refusal("DELETE", about(deputy))).toBe("403 leaders_only");

  await leader.post(about(deputy), { role: "leader" });
  await leader.ok("DELETE", about(leader));
  await deputy.ok("DELETE", about(guest));
  expect(namesOf((await deputy.get(path)).members)).toEqual(["deputy"]);
  expect(await guest.refusal("GET", path)).toBe("404 unknown_group");
});

test("its chat level holds in games between its members, and in no other", async () => {
  const { path, leader, members } = await clubOf("Ann", "Bob");
  const [own, other] = [
    await seatTwo(site, {}, members),
    await seatTwo(site, {}, [members[0], await site.guest()]),
  ];
  const says = ({ id }, said) => members[0].refusal("POST", `/games/${id}/chat`, said);

  await leader.post(`${path}/settings`, { chat: "phrases" });
  expect(await says(own, { text: "Hi" })).toMatch(/chat_limited/);
  expect(await says(own, { phrase: "hello" })).toMatch(/^200/);
  await leader.post(`${path}/settings`, { chat: "off" });
  expect(await says(own, { phrase: "hello" })).toMatch(/chat_limited/);
  expect(await says(other, { text: "Hi" })).toMatch(/^200/);
});

test("the table counts wins between members and medals, by month, season and all time", async () => {
  const {
    id,
    path,
    leader,
    members: [ann, bob],
  } = await clubOf("Ann", "Bob");
  const points = async (period) =>
    Object.fromEntries(
      (await ann.get(`${path}/table?period=${period}`)).standings.flatMap(({ name, points }) =>
        points > 0 ? [[name, points]] : [],
      ),
    );
  await beats(site, ann, bob);
  await beats(site, ann, await site.guest());

  // Half past midnight on the first of February, where the group is.
  await site.pass(Date.UTC(2030, 0, 31, 23, 30) - site.time.now);
  const cup = await leader.post("/tournaments", { name: "Cup", format: "knockout", group: id });
  for (const player of [ann, bob]) await player.post(`/tournaments/${cup.id}/join`);
  await leader.post(`/tournaments/${cup.id}/start`);
  await inTournament.beats(bob, ann);
  expect(await points("month")).toEqual({ Bob: 4, Ann: 2 });
  expect((await ann.get(`${path}/table`)).standings.slice(0, 2)).toMatchObject([
    { rank: 1, name: "Bob", games: 2, wins: 1, points: 4 },
    { rank: 2, name: "Ann", games: 2, wins: 1, points: 3 },
  ]);

  await site.pass(1_000);
  await leader.post(`${path}/season`);
  await beats(site, ann, bob);
  expect(await points("season")).toEqual({ Ann: 1 });
  expect(await points("all")).toEqual({ Bob: 4, Ann: 4 });
});

test("progress is for leaders, and its CSV keeps a name as text", async () => {
  const {
    path,
    leader,
    children: [kid, mate],
  } = await groupOf(site, ["=1+1", "Mate"]);
  await kid.post("/me/lessons", { lesson: (await kid.get("/me/lessons")).all[0] });
  await beats(site, kid, mate);
  expect((await leader.get(`${path}/progress`)).members[0]).toMatchObject({
    name: "=1+1",
    lessons: 1,
    puzzleRating: null,
    games: 1,
  });
  const csv = await fetch(`${site.origin}/api/v1${path}/progress.csv`, {
    headers: { Authorization: `Bearer ${leader.token}` },
  });
  expect(await csv.text()).toMatch(
    /^name,handle,lessons,puzzleRating,games,quality\s+"?'=1\+1"?,card-\w+,1,,1,/,
  );
});

test("its tournament is its own, and any finished one can be run again", async () => {
  const {
    id,
    leader,
    members: [ann, bob],
  } = await clubOf("Ann", "Bob");
  const stranger = await site.guest();
  const terms = { name: "Cup", format: "knockout", games: 1, turnSeconds: 60, group: id };
  const path = `/tournaments/${(await ann.post("/tournaments", { ...terms, listed: true })).id}`;
  expect(await stranger.refusal("POST", "/tournaments", terms)).toBe("404 unknown_group");
  expect(await stranger.refusal("GET", path)).toBe("404 unknown_tournament");
  expect(await stranger.refusal("POST", `${path}/join`)).toBe("404 unknown_tournament");
  expect((await stranger.get("/tournaments")).items).toEqual([]);
  expect(await ann.refusal("POST", `${path}/again`)).toMatch(/tournament_not_over/);

  for (const player of [ann, bob]) await player.post(`${path}/join`);
  await leader.post(`${path}/start`);
  await inTournament.beats(ann, bob);
  expect(await bob.post(`${path}/again`)).toMatchObject({
    ...terms,
    phase: "open",
    entrantCount: 0,
  });
  expect((await leader.get(`/tournaments?group=${id}`)).items).toHaveLength(2);
});

test.each(["knockout", "arena"])(
  "a weekly %s keeps its local hour across summer time, and an empty week leaves nothing",
  async (format) => {
    const year = format === "arena" ? 2032 : 2031;
    // In Berlin, summer time begins between the two.
    const [winter, summer] = [Date.UTC(year, 2, 25, 13), Date.UTC(year, 3, 1, 12)];
    await site.pass(winter - DAY_MS - site.time.now);
    const { id, leader, members } = await clubOf("Ann", "Bob");
    const held = async () => (await leader.get(`/tournaments?group=${id}`)).items;
    await leader.post("/tournaments", {
      name: "Cup",
      format,
      group: id,
      startsAt: winter,
      repeat: { every: "week", timeZone: "Europe/Berlin" },
    });

    await site.pass(DAY_MS);
    await site.pass(DAY_MS);
    expect(await held()).toMatchObject([{ phase: "open", startsAt: summer }]);

    const path = `/tournaments/${(await held())[0].id}`;
    for (const member of members) await member.post(`${path}/join`);
    await site.pass(summer - site.time.now);
    expect(await held()).toMatchObject([
      { phase: "open", startsAt: summer + 7 * DAY_MS, entrantCount: 0 },
      { phase: "running", entrantCount: 2 },
    ]);

    await leader.ok("DELETE", `/tournaments/${(await held())[0].id}`, {});
    await site.pass(8 * DAY_MS);
    expect((await held()).filter(({ phase }) => phase === "open")).toEqual([]);
  },
);
