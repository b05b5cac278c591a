import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { scratchFolder } from "@/scripts/scratch-folder";
import { PROGRAM } from "@/scripts/site-process";

export const EXAMPLE = `"${process.execPath}" docs/examples/hunter.mjs`;

/** A program that fires in reading order, after `first` has run with `request`, `game` and `say` in reach. */
export function programThat(first = "") {
  const file = join(scratchFolder(), "my bot.cjs");
  writeFileSync(
    file,
    `let game = 0;
    const say = (text) => process.stdout.write(text + "\\r\\n");
    require("readline").createInterface(process.stdin).on("line", (line) => {
      const request = JSON.parse(line);
      require("fs").appendFileSync(__filename + ".log", line + "\\n");
      if (request.shots?.length === 0) game++;
      ${first};
      if (request.type === "place") return say('{"random": true}');
      const { rules, shots, shotsDue } = request;
      const all = [..."ABCDEFGHIJ".slice(0, rules.rows)].flatMap((row) => Array.from({ length: rules.columns }, (_, n) => row + (n + 1)));
      const open = all.filter((cell) => !rules.land?.includes(cell) && !shots.some((shot) => shot.cell === cell));
      say(JSON.stringify({ cells: open.slice(0, shotsDue) }));
    });`,
  );
  return {
    command: `"${process.execPath}" "${file}"`,
    requests: () =>
      readFileSync(`${file}.log`, "utf8")
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line)),
  };
}

/** The command line, running. Its `stdout` and `stderr` grow, and `ended` gives them with its `status`. */
export function start(words, environment = {}) {
  const child = spawn(process.execPath, [PROGRAM, ...words], {
    env: { ...process.env, TMPDIR: scratchFolder(), ...environment },
  });
  const run = { child, stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"]) {
    child[stream].on("data", (text) => {
      run[stream] += text;
    });
  }
  onTestFinished(() => child.kill());
  return Object.assign(run, {
    ended: once(child, "close").then(([status]) => ({ ...run, status })),
  });
}

export const run = (...words) => start(words).ended;
