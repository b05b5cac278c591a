import { expect, test, vi } from "vitest";
import { DAY_SECONDS } from "@/lib/rules";
import { refused } from "@/lib/server/platform/refused";
import { URGENT } from "../platform/db/database";
import { MOST_STATEMENTS_IN_A_TRANSACTION } from "../platform/db/watched-adapter";
import { hostWins, startBattle } from "../testing/client";
import { POSTGRES_URL } from "../testing/databases";
import { sharedSite } from "../testing/test-site";

const site = sharedSite();
const guests = (count) => Promise.all(Array.from({ length: count }, () => site.guest()));

test.skipIf(POSTGRES_URL)(
  "on the one connection, an urgent statement passes those that were waiting",
  async () => {
    const order = [];
    const note = (name, statement) => statement.then(() => order.push(name));
    let waiting;
    await site.prisma.$transaction(async (queries) => {
      waiting = [
        note("first", site.prisma.$queryRaw`SELECT 1`),
        note("second", site.prisma.$queryRaw`SELECT 2`),
        note("urgent", site.prisma.$queryRaw`${URGENT} SELECT 3`),
      ];
      // Each takes a turn of the event loop, by the last of which those three have reached the database.
      for (let turn = 0; turn < 5; turn++) await queries.$queryRaw`SELECT 0`;
    });
    await Promise.all(waiting);
    expect(order).toEqual(["urgent", "first", "second"]);
  },
);

test("a transaction of too many statements is logged as an error", async () => {
  const run = (statements) =>
    site.prisma.$transaction(async (queries) => {
      for (let done = 0; done < statements; done++) await queries.$queryRaw`SELECT 1`;
    });
  // On PostgreSQL, its commit is a statement too.
  await run(MOST_STATEMENTS_IN_A_TRANSACTION - 1);
  expect(site.errors).toEqual([]);
  await run(MOST_STATEMENTS_IN_A_TRANSACTION + 1);
  expect(site.errors.splice(0)).toMatchObject([
    { message: expect.stringContaining("more than 40 statements") },
  ]);
});

test("a large tournament begins in steps, and goes on by itself if one is lost", async () => {
  const [organiser, ...players] = await guests(13);
  const { id } = await organiser.post("/tournaments", {
    name: "League",
    format: "round-robin",
    turnSeconds: DAY_SECONDS,
  });
  await Promise.all(players.map((player) => player.post(`/tournaments/${id}/join`)));
  const { gameMaker } = site.services;
  const create = gameMaker.create.bind(gameMaker);
  vi.spyOn(gameMaker, "create")
    .mockImplementationOnce(create)
    .mockRejectedValueOnce(new Error("Cut short"));
  expect(await organiser.refusal("POST", `/tournaments/${id}/start`)).toBe("503 unavailable");
  site.errors.length = 0;
  await site.restartAndResume();
  await site.pass(5_000);
  const { pairings } = await organiser.get(`/tournaments/${id}`);
  expect(pairings.map(({ gameIds }) => gameIds.length)).toEqual(Array(66).fill(1));
  expect(await site.prisma.game.count({ where: { tournamentId: id } })).toBe(66);
});

test.each(["close", "erase"])(
  "a deletion that is cut short at `%s` goes on by itself",
  async (step) => {
    const game = await startBattle(site);
    await game.host.post(`/games/${game.id}/chat`, { text: "Remember me" });
    await hostWins(game);
    site.services.userHooks.unshift({ [step]: () => Promise.reject(new Error("Cut short")) });
    expect(await game.host.refusal("DELETE", "/me")).toBe("503 unavailable");
    site.errors.length = 0;
    const remembered = () => site.prisma.chatMessage.count({ where: { text: "Remember me" } });
    expect(await remembered()).toBe(1);
    await site.restartAndResume();
    expect([await remembered(), await site.prisma.erasure.count()]).toEqual([0, 0]);
  },
);

test("of games that are made and joined together, one that is refused takes no other with it", async () => {
  const [hosts, friends] = [await guests(6), await guests(6)];
  const request = { opponent: "invite", commandId: "same" };
  const [again, ...made] = await Promise.all(
    [hosts[0], ...hosts].map((host) => host.post("/games", request)),
  );
  expect(again.id).toBe(made[0].id);
  expect(new Set(made.map(({ id }) => id)).size).toBe(6);
  site.services.gameHooks.add({
    appliesTo: ({ occupants }) => occupants[1]?.id === friends[2].user.id,
    joined: () => Promise.reject(refused("invite_closed", {})),
  });
  const answers = await Promise.all(
    made.map(({ inviteCode }, index) =>
      friends[index].request("POST", `/invites/${inviteCode}/accept`),
    ),
  );
  expect(answers.map(({ status }) => status)).toEqual([200, 200, 409, 200, 200, 200]);
});

test("a guest with many friends and something of everything is merged within the limit", async () => {
  const [[guest, ...others], heir] = [await guests(7), await site.account("heir")];
  for (const other of others) {
    await startBattle(site, {}, [guest, other]);
    await guest.post("/me/friends", { user: other.user.handle });
    await other.post("/me/friends", { user: guest.user.handle });
  }
  await guest.post("/me/blocks", { user: (await site.guest()).user.handle });
  await guest.post("/me/lessons", { lesson: (await guest.get("/me/lessons")).all[0] });
  await guest.post("/groups/join", {
    code: (await (await site.account("leader")).post("/groups", { name: "Club" })).code,
  });
  await site.prisma.solver.create({
    data: { userId: guest.user.id, rating: 900, deviation: 100, volatility: 0.06 },
  });
  await site.services.accounts.signIn.accounts.absorb(guest.user, heir.user);
  expect((await heir.get("/me/friends")).friends).toHaveLength(6);
});

test.skipIf(POSTGRES_URL)(
  "a transaction that gave up waiting does not keep the connection",
  async () => {
    await site.prisma.$transaction(() =>
      expect(site.prisma.$transaction(async () => {}, { maxWait: 20 })).rejects.toThrow(),
    );
    expect(await site.prisma.$queryRaw`SELECT 1 AS one`).toEqual([{ one: 1 }]);
  },
);
