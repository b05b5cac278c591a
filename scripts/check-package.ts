// Installs the `npm pack` tarball, and then the last commit by its git URL, outside the checkout.
// Each must serve its pages and a whole game, and keep its data outside the package.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { checkSite } from "./check-site";
import { scratchFolder } from "./scratch-folder";
import { SiteProcess } from "./site-process";

const LONGEST_NPM_MS = 30 * 60_000;

function npm(cwd: string, ...args: string[]): void {
  const quiet = ["--no-audit", "--no-fund", "--loglevel=error"];
  execFileSync("npm", [...args, ...quiet], {
    cwd,
    stdio: ["ignore", "ignore", "inherit"],
    timeout: LONGEST_NPM_MS,
    killSignal: "SIGKILL",
  });
}

function filesIn(folder: string): string[] {
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" });
  return paths.map((path) => `${path} ${statSync(join(folder, path)).mtimeMs}`);
}

async function check(source: string): Promise<void> {
  const home = scratchFolder();
  writeFileSync(join(home, "package.json"), "{}");
  npm(home, "install", source);
  const installed = join(home, "node_modules", "battleship");
  const before = filesIn(installed);
  await checkSite(new SiteProcess({}, [join(home, "node_modules", ".bin", "battleship")], home));
  assert.ok(existsSync(join(home, "battleship-data", "database")));
  assert.deepEqual(filesIn(installed), before);
  console.log(`${source} installs, and serves a whole game.`);
}

const packed = scratchFolder();
npm(".", "pack", `--pack-destination=${packed}`);
await check(join(packed, readdirSync(packed).join()));
await check(`git+${pathToFileURL(process.cwd())}`);
