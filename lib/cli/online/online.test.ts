import { expect, test } from "vitest";
import { cellsOf, WATER } from "@/lib/server/testing/client";
import { sharedSite } from "@/lib/server/testing/test-site";
import { EXAMPLE, programThat, start } from "../testing/programs";

const site = sharedSite();
const newBot = (name) => site.guest({ name, bot: true });
const runAs = (bot, command, program, ...flags) =>
  start([command, `${site.origin}/bots`, "--program", program, ...flags], {
    BATTLESHIP_TOKEN: bot.token,
  });

async function connected(bot, program, ...flags) {
  const running = runAs(bot, "connect", program, ...flags);
  await expect.poll(() => running.stdout).toContain("is online");
  return running;
}

async function challenge(person, bot, rules = "classic") {
  const { id } = await person.post("/games", {
    opponent: { user: bot.user.handle },
    first: "me",
    rules,
  });
  await expect.poll(async () => (await person.view(id)).players[1]?.ready).toBe(true);
  await person.place(id);
  return id;
}

test("connect plays a challenge through a restart of the site, and is asked for each move once", async () => {
  const [bot, person, program] = [
    await newBot("Steady"),
    await site.guest(),
    programThat(`if (process.env.BATTLESHIP_TOKEN) process.exit(1)`),
  ];
  const running = await connected(bot, program.command);
  const id = await challenge(person, bot);
  for (const [turn, cell] of WATER.slice(0, 6).entries()) {
    await person.fire(id, cell);
    if (turn === 2) {
      site.environment.PORT = new URL(site.origin).port;
      await site.restartAndResume();
    }
    await expect.poll(async () => (await person.view(id)).turn.seat).toBe(0);
  }
  await person.post(`/games/${id}/resign`);
  await expect
    .poll(() => running.stdout)
    .toMatch(new RegExp(`Won against Guest \\d+\\. .*/game/${id}`));
  expect(program.requests().flatMap(({ shots }) => shots?.length ?? [])).toEqual([
    0, 1, 2, 3, 4, 5,
  ]);
  expect(program.requests().at(-1).turns[0]).toEqual({ cells: [cellsOf()[0]], hits: 1, sunk: [] });
});

test("a fault resigns that game and no other", async () => {
  const [bot, person] = [await newBot("Shaky"), await site.guest()];
  const { command } = programThat(
    `if (request.shots && request.rules.again) return say('{"cells": ["P16"]}')`,
  );
  const running = await connected(bot, command, "--plays", "");
  expect(
    await person.refusal("POST", "/games", {
      opponent: { user: bot.user.handle },
      rules: "islands",
    }),
  ).toBe("422 cannot_play");
  const [bad, good] = [await challenge(person, bot, "streak"), await challenge(person, bot)];
  for (let tried = 0; (await person.view(bad)).turn?.seat === 0; tried++)
    await person.fire(bad, WATER[tried]);
  await expect
    .poll(async () => (await person.view(bad)).outcome)
    .toEqual({ winner: 0, reason: "resigned" });
  expect(running.stderr).toMatch(
    new RegExp(`${bad}, turn 1: .* fired illegally\\. P16 is off the board`),
  );
  await person.fire(good, "A1");
  await expect.poll(async () => (await person.view(good)).players[1].shots).toHaveLength(1);
});

test("two connected programs enter a tournament and play it out", async () => {
  const organiser = await site.account("organiser");
  const { id } = await organiser.post("/tournaments", {
    name: "Cup",
    format: "knockout",
    entrants: "bots",
    rules: { preset: "skirmish", land: ["A1"] },
  });
  for (const name of ["One", "Two"]) {
    const running = await connected(
      await newBot(name),
      EXAMPLE,
      "--tournament",
      `${site.origin}/tournaments/${id}`,
    );
    await expect.poll(() => running.stdout).toContain("Entered Cup.");
  }
  await organiser.post(`/tournaments/${id}/start`);
  await expect.poll(async () => (await organiser.get(`/tournaments/${id}`)).phase).toBe("over");
  const [{ gameIds }] = (await organiser.get(`/tournaments/${id}`)).pairings;
  expect((await organiser.view(gameIds[0])).outcome.reason).toBe("sunk");
});

test("trial puts a program on the ladder, and a fault leaves its hunts counted as the worst", async () => {
  const [good, bad] = [await newBot("Good"), await newBot("Bad")];
  const figures = JSON.parse(
    (await runAs(good, "trial", EXAMPLE, "--rules", "Skirmish", "--games", "130", "--json").ended)
      .stdout,
  );
  expect(figures).toMatchObject({ games: 130, standing: { rank: 1, fleets: 130 } });
  expect(figures.standing.mean).toBeCloseTo(figures.meanTurns, 3);
  expect(figures.standing.standardError).toBeCloseTo(figures.turnsStandardError, 3);

  expect((await runAs(bad, "trial", "no-such-program").ended).stderr).toContain(
    "No hunt was begun",
  );
  const { command } = programThat(
    `if (request.shots.length === 2) return say('{"cells": ["A1"]}')`,
  );
  const { status, stderr } = await runAs(
    bad,
    "trial",
    command,
    "--rules",
    "skirmish",
    "--games",
    "7",
  ).ended;
  expect([status, stderr]).toEqual([
    1,
    expect.stringMatching(/Game 1, turn 3: .* fired illegally.*count as 49 turns each: 7/s),
  ]);
  expect((await good.get("/ladder?rules=skirmish")).standings).toMatchObject([
    { name: "Good" },
    { name: "Bad", fleets: 7, mean: 49, rank: null },
  ]);
  expect((await good.get("/ladder")).standings).toEqual([]);
});

test.each([
  [async () => "", /Set BATTLESHIP_TOKEN/],
  [async () => "wrong", /refuses BATTLESHIP_TOKEN/],
  [async () => (await site.guest()).token, /who is not a bot/],
])("a token that will not do is named as the cause (%#)", async (token, message) => {
  expect(await runAs({ token: await token() }, "connect", EXAMPLE).ended).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(message),
  });
});
