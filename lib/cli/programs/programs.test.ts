import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readGameFile } from "@/lib/protocol/read-game-file";
import { scratchFolder } from "@/scripts/scratch-folder";
import { EXAMPLE, programThat, run, start } from "../testing/programs";

const arena = (command, ...flags) => run("arena", "--program", command, "--seed", "3", ...flags);
const figures = async (...words) => ({
  ...JSON.parse((await arena(...words, "--json")).stdout),
  msPerMove: 0,
});
const hasPython = spawnSync("python3", ["--version"]).status === 0;

test.for([
  ["hunter.mjs", EXAMPLE],
  ["hunter.py", "python3 docs/examples/hunter.py"],
])("%s is short, and stronger than Cadet", async ([file, command], { skip }) => {
  skip(file.endsWith(".py") && !hasPython, "Python is not installed.");
  expect(readFileSync(`docs/examples/${file}`, "utf8").split("\n").length).toBeLessThan(40);
  const { stdout } = await arena(command, "--against", "Cadet", "--games", "60");
  expect(stdout).toMatch(
    /The difference is real: .* fewer turns a game than Cadet \(95% interval \d/,
  );
  expect(stdout).toMatch(/\d+-\d+ +█+ \d+\n/);
  const rules = { preset: "shapes", land: ["A1", "E5"], shots: 3, announce: "counts" };
  expect(await figures(command, "--games", "2", "--rules", JSON.stringify(rules))).toMatchObject({
    games: 2,
  });
});

test("a program with a seeded generator gives one result on any number of cores", async () => {
  const { command } = programThat(
    `if (request.shots.length === 0) return say('{"cells": ["j' + (1 + game % 10) + '"]}')`,
  );
  const [one, three] = await Promise.all(
    ["1", "3"].map((jobs) =>
      figures(command, "--games", "24", "--jobs", jobs, "--against", "captain"),
    ),
  );
  expect(three).toEqual(one);
  const captain = JSON.parse(
    (await run("arena", "--level", "captain", "--games", "24", "--seed", "3", "--json")).stdout,
  );
  expect(one.difference.mean).toBeCloseTo(one.meanTurns - captain.meanTurns, 3);
});

test("the report says where shots are lost, and when a difference could be luck", async () => {
  expect((await arena(programThat().command, "--games", "10")).stdout).toContain(
    "loses most in finishing",
  );
  expect((await arena(EXAMPLE, "--games", "10", "--against", EXAMPLE)).stdout).toContain(
    "There is no difference",
  );
  expect((await arena(EXAMPLE, "--games", "12", "--against", "captain")).stdout).toMatch(
    /This could be luck: .*about [\d,]+ more games would tell/,
  );
});

test("a program is told what a player is, and no more", async () => {
  const { command, requests } = programThat(
    `if (request.weapons.radar) return say('{"weapon": "radar", "cells": ["E5"]}')`,
  );
  await arena(
    command,
    "--games",
    "1",
    "--json",
    "--rules",
    '{"preset": "blind-salvo", "weapons": {"radar": 1}}',
  );
  const last = requests().at(-1);
  expect(Object.keys(last).sort()).toEqual([
    "rules",
    "shots",
    "shotsDue",
    "sightings",
    "turns",
    "type",
    "weapons",
  ]);
  expect(last.sightings).toHaveLength(9);
  expect(last.turns).toHaveLength(requests().length - 1);
  expect(last.shots.map((shot) => shot.result)).toContain("unknown");
  expect(JSON.stringify(last.shots)).not.toMatch(/sunk|ship/);
});

test.each([
  [
    "if (game === 3) throw new Error('Kaboom')",
    /Kaboom.*Game 3, turn 1: .* crashed with exit code 1/s,
  ],
  ["if (game === 3) process.exit()", /Game 3, turn 1: .* ended without answering/],
  [
    "if (game === 3) return say('thinking')",
    /Game 3, turn 1: .* printed "thinking", which is not JSON/,
  ],
  [`if (game === 3) return say('{"cell": "A1"}')`, /Game 3, turn 1: .*"cells" is missing/],
  [`if (game === 3) return say('{"cells": ["A1"]}')`, /Game 3, turn 2: .* fired illegally\. .*A1/],
  [`if (game === 3) return say('x'.repeat(200000))`, /Game 3, turn 1: .* more than 16 kB/],
])(
  "a program that does `%s` is told why, where, and how to see it again",
  async (fault, message) => {
    const { command } = programThat(fault);
    const { status, stdout, stderr } = await arena(command, "--games", "40");
    expect([status, stdout]).toEqual([1, ""]);
    expect(stderr).toMatch(message);
    const again = await arena(
      command,
      "--games",
      "40",
      ...stderr.split("add: ")[1].trim().split(" "),
    );
    expect(again.stderr).toMatch(message);
    expect(JSON.parse(readFileSync(/was sent is in (.*)/.exec(stderr)[1], "utf8")).type).toBe(
      "fire",
    );
  },
);

test("a program that is missing, slow, or does not flush is told which", async () => {
  const faults = await Promise.all(
    [
      "no-such-program",
      programThat("return").command,
      programThat(`return process.on("exit", () => say('{"cells": ["A1"]}'))`).command,
    ].map(async (command) => (await arena(command, "--games", "1", "--timeout", "3")).stderr),
  );
  expect(faults).toEqual(
    [
      /could not be started/,
      /no answer within 3 s/,
      /answered only after its input was closed.*flush/,
    ].map((each) => expect.stringMatching(each)),
  );
});

test("Ctrl-C leaves no process behind, not even one that the program started", async () => {
  const { command } = programThat(
    `require("child_process").spawn(process.execPath, ["-e", "console.error('helping'); setInterval(() => {}, 1000)"], { stdio: [0, "ignore", 2] }); return`,
  );
  const running = start(["arena", "--program", command, "--timeout", "600"]);
  await expect.poll(() => running.stderr).toContain("helping");
  running.child.kill("SIGINT");
  // They all hold its standard error, which closes only when the last has ended.
  expect((await running.ended).child.signalCode).toBe("SIGINT");
});

test("the worst games and selfplay's games are saved as files that the replay takes", async () => {
  const folder = join(scratchFolder(), "games");
  const { stdout } = await arena(EXAMPLE, "--games", "20", "--worst", "2", "--save", folder);
  const hiding = programThat(
    `if (request.type === "place") return say('{"ships": [{"cells": ["a1", "a2"]}]}')`,
  );
  const rules = '{"rows": 5, "columns": 5, "fleet": [{"name": "Boat", "length": 2}]}';
  const match = await run(
    "selfplay",
    "--program",
    hiding.command,
    "--against",
    programThat().command,
    "--rules",
    rules,
    "--games",
    "12",
    "--seed",
    "3",
    "--save",
    folder,
  );
  // It hides where its rival fires first.
  expect(match.stdout).toMatch(/Player 2 .* won 1[12], or .*\nThe difference is real/);
  const read = (part) =>
    readdirSync(folder)
      .filter((name) => name.includes(part))
      .map((name) => readGameFile(readFileSync(join(folder, name), "utf8")).view);
  expect(
    read("game")
      .map(({ players }) => players[0].turns.length)
      .sort(),
  ).toEqual(
    [...stdout.matchAll(/Game \d+, (\d+) turns/g)].map(([, turns]) => Number(turns)).sort(),
  );
  expect(read("selfplay").map(({ players }) => players[0].fleet[0].cells)).toEqual(
    Array(12).fill(["A1", "A2"]),
  );
  expect((await run("selfplay", "--program", hiding.command)).stderr).toMatch(
    /Game 1, placing: .* placed its fleet illegally/,
  );
});
