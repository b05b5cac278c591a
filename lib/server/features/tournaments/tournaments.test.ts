import { expect, test } from "vitest";
import { otherSide } from "@/lib/server/features/tournaments/protocol";
import { NEWCOMER } from "@/lib/server/platform/glicko";
import { sharedSite } from "@/lib/server/testing/test-site";
import { tournamentsOn } from "./testing/tournaments";

const site = sharedSite();
const { tournamentOf, gameOf, beats } = tournamentsOn(site);

test("a knockout is seeded by rating, leads its players to their games, and ends on profiles", async () => {
  const star = await site.account("star");
  await site.prisma.rating.create({
    data: { userId: star.user.id, mode: "skirmish", ...NEWCOMER, games: 1, ratedAt: new Date() },
  });
  const {
    id,
    path,
    players: [ada, bo],
    read,
    start,
  } = await tournamentOf({ games: 3, listed: true }, ["Ada", "Bo", star]);
  await Promise.all([start(), start()]);
  expect((await read()).pairings).toMatchObject([
    { players: ["star", null], winner: "star", verdict: "bye" },
    { round: 1, winner: null },
  ]);
  expect((await ada.get("/me/notices")).notices).toMatchObject([
    { type: "your_turn", tournamentId: id },
  ]);
  expect(await (await site.guest()).refusal("POST", `${path}/join`)).toBe("409 tournament_closed");

  const gameIds = [await beats(ada, bo), await beats(bo, ada)];
  const views = await Promise.all(gameIds.map((each) => ada.view(each)));
  expect(views).toMatchObject([
    { origin: "tournament", tournamentId: id },
    { first: otherSide(views[0].first) },
  ]);
  expect(await ada.refusal("POST", `/games/${gameIds[0]}/rematch`)).toBe("409 no_rematch");
  await site.restart();
  await beats(ada, bo);
  for (const _ of [1, 2]) await beats(ada, star);

  const { phase, standings } = await read();
  expect([phase, ...standings.map(({ rank, name }) => `${rank} ${name}`)]).toEqual([
    "over",
    "1 Ada",
    "2 star",
    "3 Bo",
  ]);
  expect(await site.services.tournaments.medalsOf(ada.user.id, null)).toEqual([
    { tournament: { id, name: "Cup" }, rank: 1, entrantCount: 3 },
  ]);
  expect((await site.client().get("/tournaments")).items.map((each) => each.id)).toEqual([id]);
  expect((await bo.get("/me/export")).tournamentsEntered).toEqual([
    { tournamentId: id, state: "in", medal: 3 },
  ]);
});

test("nothing stalls it: no-shows, an abort, a deleted entrant and a deleted organiser", async () => {
  const { organiser, players, read } = await tournamentOf({ startsAt: site.time.now + 60_000 }, [
    ..."ABCDEFGH",
  ]);
  await organiser.ok("DELETE", "/me");
  await site.pass(60_000);
  const named = (handle) => players.find((player) => player.user.handle === handle);
  const [[came], , [quitter], [gone]] = (await read()).pairings.map((pairing) =>
    pairing.players.map(named),
  );
  await came.post(`/games/${await gameOf(came)}/fleet`, { random: true });
  await quitter.post(`/games/${await gameOf(quitter)}/resign`);
  await gone.ok("DELETE", "/me");
  await site.pass(120_000);
  expect((await read()).pairings.slice(0, 4).map(({ verdict }) => verdict)).toEqual([
    "forfeit",
    "void",
    "forfeit",
    "forfeit",
  ]);
  await site.pass(120_000);
  expect(await read()).toMatchObject({
    phase: "over",
    standings: { 0: { handle: came.user.handle, medal: null } },
  });
});

test("only the organiser removes, settles and cancels", async () => {
  const {
    path,
    organiser,
    players: [ada, bo, cy, dee],
    read,
    start,
  } = await tournamentOf({ format: "round-robin" }, ["Ada", "Bo", "Cy", "Dee"]);
  for (const [method, end, body] of [
    ["POST", "/start"],
    ["DELETE", ""],
    ["POST", "/computers", { level: "cadet" }],
    ["DELETE", `/entrants/${bo.user.handle}`],
    ["POST", "/results", { pairing: 0, winner: null }],
  ]) {
    expect(await ada.refusal(method, path + end, body)).toBe("403 organiser_only");
  }
  await organiser.ok("DELETE", `${path}/entrants/${dee.user.handle}`);
  expect(await dee.refusal("POST", `${path}/join`)).toBe("403 not_admitted");
  expect(await (await site.guest({ bot: true })).refusal("POST", `${path}/join`)).toBe(
    "403 not_admitted",
  );

  const [
    {
      number,
      players: [winner],
      runningGameId,
    },
  ] = (await start()).pairings;
  expect(
    await organiser.refusal("POST", `${path}/results`, {
      pairing: number,
      winner: dee.user.handle,
    }),
  ).toBe("409 cannot_settle");
  const { standings } = await organiser.post(`${path}/results`, { pairing: number, winner });
  expect(standings).toMatchObject([{ handle: winner, points: 1 }, { points: 0 }, { points: 0 }]);
  expect((await site.client().view(runningGameId)).phase).toBe("over");

  await organiser.ok("DELETE", path);
  expect(await read()).toMatchObject({ phase: "over", cancelled: true });
  expect(await Promise.all([ada, bo, cy].map(gameOf))).toEqual([undefined, undefined, undefined]);
});

test("an organiser cannot cut short a rated battle of their own, but can act on the others", async () => {
  const [boss, rival] = [await site.account("boss"), await site.account("rival")];
  const terms = { name: "Cup", format: "arena", minutes: 10, rules: "skirmish", rated: true };
  const path = `/tournaments/${(await boss.post("/tournaments", terms)).id}`;
  for (const player of [boss, rival]) await player.post(`${path}/join`);
  await boss.post(`${path}/start`);
  const id = await gameOf(boss);
  for (const player of [boss, rival]) await player.post(`/games/${id}/fleet`, { random: true });

  for (const request of [
    ["DELETE", path],
    ["DELETE", `${path}/entrants/boss`],
    ["DELETE", `${path}/entrants/rival`],
    ["POST", `${path}/results`, { pairing: 0, winner: null }],
  ])
    expect(await boss.refusal(...request)).toBe("409 cannot_settle");
  await (await site.account("late")).post(`${path}/join`);
  await boss.ok("DELETE", `${path}/entrants/late`);
  expect(await boss.view(id)).toMatchObject({ phase: "battle" });

  await boss.post(`/games/${id}/resign`);
  expect(await boss.ok("DELETE", path)).toMatchObject({ cancelled: true });
});

test("an organiser's decision ends a rated battle with nobody blamed, and the removed win no medal", async () => {
  const entrants = [
    await site.account("ann"),
    await site.account("ben"),
    await site.account("cat"),
  ];
  const { path, organiser, read, start } = await tournamentOf(
    { format: "round-robin", rated: true },
    entrants,
  );
  await start();
  const running = async () => {
    const pairing = (await read()).pairings.find((each) => each.runningGameId);
    return [
      pairing,
      pairing.players.map((handle) => entrants.find(({ user }) => user.handle === handle)),
    ];
  };
  const [{ number, runningGameId }, pair] = await running();
  for (const player of pair) await player.post(`/games/${runningGameId}/fleet`, { random: true });
  const [rude] = pair;
  await organiser.post(`${path}/results`, { pairing: number, winner: rude.user.handle });
  expect(await rude.view(runningGameId)).toMatchObject({
    rated: true,
    outcome: { winner: null, abort: { seats: [] } },
    players: { 1: { fleet: null } },
  });
  expect(await site.prisma.rating.count({ where: { userId: rude.user.id } })).toBe(0);
  expect((await rude.get(`/games/${runningGameId}/export`)).players).toMatchObject([
    { fleet: null },
    { fleet: null },
  ]);

  await organiser.ok("DELETE", `${path}/entrants/${rude.user.handle}`);
  await beats(...(await running())[1]);
  expect(await read()).toMatchObject({
    phase: "over",
    standings: { 2: { handle: rude.user.handle } },
  });
  expect(await site.prisma.entrant.findMany({ where: { userId: rude.user.id } })).toMatchObject([
    { medal: null },
  ]);
});

test("with no clock, whoever keeps a game waiting for ten minutes loses it", async () => {
  const {
    players: [ada],
    read,
    start,
  } = await tournamentOf({ turnSeconds: null }, ["Ada", "Bo"]);
  await start();
  await ada.post(`/games/${await gameOf(ada)}/fleet`, { random: true });
  await site.pass(599_000);
  expect((await read()).phase).toBe("running");
  await site.pass(1_000);
  expect(await read()).toMatchObject({ phase: "over", pairings: [{ winner: ada.user.handle }] });
});

test("an arena takes latecomers and pauses, and ends on time less downtime", async () => {
  const {
    path,
    players: [ada, bo],
    read,
    start,
  } = await tournamentOf({ format: "arena", minutes: 1 }, ["Ada", "Bo"]);
  await start();
  const cy = await site.guest({ name: "Cy" });
  await cy.post(`${path}/join`);
  await bo.ok("DELETE", `${path}/join`);
  expect((await read()).pairings[0].verdict).toBe("void");
  await beats(ada, cy);
  await site.pass(20_000);
  await beats(ada, cy);
  expect(await gameOf(bo)).toBeUndefined();
  await site.restart(3_600_000);
  await beats(ada, cy);
  await site.pass(60_000);
  expect(await read()).toMatchObject({
    phase: "over",
    standings: [{ name: "Ada", points: 8 }, { points: 0 }, { points: 0 }],
  });
});

test("the computer's levels play each other, a few games at a time and out of Watch", async () => {
  const { path, organiser, read, start } = await tournamentOf(
    { format: "round-robin", entrants: "bots", games: 6, listed: true },
    [],
  );
  expect(await organiser.refusal("POST", `${path}/start`)).toBe("409 too_few_entrants");
  for (const level of ["random", "admiral"]) await organiser.post(`${path}/computers`, { level });
  await start();
  await expect.poll(async () => (await read()).phase, { timeout: 240_000 }).toBe("over");
  const {
    standings,
    pairings: [{ gameIds }],
  } = await read();
  expect(standings).toMatchObject([
    { name: "Admiral", wins: 6 },
    { name: "Random", losses: 6 },
  ]);
  expect(await site.client().view(gameIds[5])).toMatchObject({ listed: false, studied: 0 });

  const bots = [];
  for (let count = 0; count < 16; count++) bots.push(await site.guest({ bot: true }));
  const crowd = await tournamentOf({ entrants: "bots" }, bots);
  const running = ({ pairings }) => pairings.filter((pairing) => pairing.runningGameId).length;
  expect(running(await crowd.start())).toBe(4);
  await site.pass(11_000);
  expect(running(await crowd.read())).toBe(8);
});

test("results open in Excel, and no name becomes a formula", async () => {
  const { id } = await tournamentOf({}, ["=1+1", "@Ada", 'Bo, "B"', "李;=2+2", "-Cy"]);
  const response = await fetch(`${site.origin}/api/v1/tournaments/${id.toUpperCase()}/results.csv`);
  const lines = Buffer.from(await response.arrayBuffer())
    .toString()
    .split("\r\n");
  expect(lines[0]).toBe("\ufeffrank,name,handle,points,wins,losses,state,awarded,bonus,medal");
  expect(
    lines.slice(1, -1).map((line) => /^1,(.*),guest-\d+,0,0,0,in,0,0,$/.exec(line)[1]),
  ).toEqual(["'=1+1", "'@Ada", '"Bo, ""B"""', "李;'=2+2", "'-Cy"]);
});

test.each([
  [{ format: "swiss" }, "format"],
  [{ games: 2 }, "games"],
  [{ format: "round-robin", games: 6 }, "games"],
  [{ format: "arena", turnSeconds: 86_400 }, "turnSeconds"],
  [{ startsAt: 1_900_000_000 }, "startsAt"],
  [{ startsAt: "noon" }, "startsAt"],
  [{ name: " " }, "name"],
])("%j is refused by its field", async (terms, field) => {
  const { status, body } = await (await site.guest()).request("POST", "/tournaments", {
    name: "Cup",
    format: "knockout",
    ...terms,
  });
  expect([status, body.error.field]).toEqual([400, field]);
});

test("a guest's place and tournament follow them into an account", async () => {
  const {
    path,
    organiser,
    players: [ada, bo],
    read,
    start,
  } = await tournamentOf({}, ["Ada", "Bo"]);
  const [teacher, pupil] = [await site.account("teacher"), await site.account("pupil")];
  await start();
  await site.services.accounts.signIn.accounts.absorb(organiser.user, teacher.user);
  await site.services.accounts.signIn.accounts.absorb(ada.user, pupil.user);
  await beats(pupil, bo);
  expect(await read()).toMatchObject({
    organiser: { name: "teacher" },
    pairings: [{ winner: "pupil" }],
  });
  expect(await teacher.refusal("DELETE", path)).toBe("409 tournament_closed");
});
