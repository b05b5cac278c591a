import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder } from "@/lib/server/testing/databases";
import { PROGRAM } from "@/scripts/site-process";

const run = (...args) => spawnSync(process.execPath, [PROGRAM, ...args], { encoding: "utf8" });
const FLEET = "A1-A5 C3-F3 J8-J10 E7-E5 H1-H2";

test("selfplay prints a whole game, the same for one seed, without colour in a pipe", () => {
  const play = (seed) =>
    run("selfplay", "--seed", seed, "--levels", "cadet,admiral", "--rules", '{"shots": 2}');
  const { stdout, status } = play("7");
  expect(status).toBe(0);
  expect(stdout).toMatch(/^ +1 {2}2 {2}3 .* 9 10 +1 {2}2 .* 10\nA( {2}[.#]){10} +A/m);
  for (const answer of ["miss", "hit", "sunk Destroyer"])
    expect(stdout).toMatch(new RegExp(`fires at [A-J]\\d+: ${answer}\n`));
  expect(stdout).toMatch(/Player \d \(\w+\) lost\. .* won in \d+ shots\.\n$/);
  expect(stdout).not.toContain("\u001b");
  const armed = run(
    "selfplay",
    "--seed",
    "7",
    "--levels",
    "admiral,admiral",
    "--rules",
    "arsenal",
  ).stdout;
  for (const line of [
    /drops a bomb on [A-J]\d+\n/,
    /launches a torpedo \w+ from [A-J]\d+\n/,
    /sweeps the radar around [A-J]\d+: (no ship|ships? at )/,
    /shots and \d+ turns\.\n$/,
  ])
    expect(armed).toMatch(line);
  expect(play("7").stdout).toBe(stdout);
  expect(play("8").stdout.replace("Seed 8", "Seed 7")).not.toBe(stdout);
});

test("arena reads layouts however they were saved, and names a bad line", () => {
  const file = join(scratchFolder(), "layouts.txt");
  function measure(text) {
    writeFileSync(file, text);
    return run("arena", "--level", "captain", "--layouts", file, "--seed", "1", "--json");
  }
  const figures = (text) => ({ ...JSON.parse(measure(text).stdout), msPerMove: 0 });
  const plain = figures(`${FLEET}\n${FLEET}\n`);
  expect(Object.keys(plain)).toEqual([
    "games",
    "mean",
    "standardError",
    "median",
    "p95",
    "msPerMove",
    "meanTurns",
    "turnsStandardError",
  ]);
  expect(plain.games).toBe(2);
  expect(figures(`\ufeff${FLEET.toLowerCase()}\r\n\r\n  ${FLEET}`)).toEqual(plain);
  expect(figures(Buffer.from(`\ufeff${FLEET}\r\n${FLEET}`, "utf16le"))).toEqual(plain);
  expect(measure(`${FLEET}\n\n${FLEET.replace("A5", "A4")}`)).toMatchObject({
    status: 1,
    stdout: "",
    stderr: `${file}, line 3: A1-A4 is 4 long, but the Carrier is 5.\n`,
  });
});

test("help and the version exit with 0, and bad usage with 2", () => {
  expect(run("--version")).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^\d+\.\d+\.\d+\n$/),
  });
  expect(run("--help")).toMatchObject({ status: 0, stdout: expect.stringContaining("selfplay") });
  for (const args of [
    ["arena"],
    ["arena", "--level", "ace"],
    ["selfplay", "--rules", "{"],
    ["selfpaly"],
  ]) {
    expect(run(...args)).toMatchObject({ status: 2, stderr: expect.stringMatching(/^error: /) });
  }
});
