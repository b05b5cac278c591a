// Installs the `npm pack` tarball, and then the last commit by its git URL, outside the checkout.
// Each must serve its pages and a whole game, and keep its data outside the package.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { View } from "@/lib/protocol/view";
import { seededRandom } from "@/lib/rules";
import { LANGUAGES } from "@/lib/words/languages";
import { Guest } from "./faults/guest";
import { Player } from "./faults/player";
import { scratchFolder } from "./scratch-folder";
import { SiteProcess } from "./site-process";

function npm(cwd: string, ...args: string[]): string {
  const quiet = ["--no-audit", "--no-fund", "--loglevel=error"];
  return execFileSync("npm", [...args, ...quiet], { cwd, encoding: "utf8", stdio: [0, "pipe", 2] });
}

function filesIn(folder: string): string[] {
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" });
  return paths.map((path) => `${path} ${statSync(join(folder, path)).mtimeMs}`);
}

async function read(url: string, headers?: HeadersInit): Promise<string> {
  const response = await fetch(url, { headers });
  assert.ok(response.ok, `${url} answered ${response.status}.`);
  return response.text();
}

async function playAt(origin: string): Promise<void> {
  const player = new Player(await Guest.at(origin), seededRandom(1));
  const game = await player.request<View>("POST", "/games", { opponent: { computer: "admiral" } });
  await player.play(game, () => {});
  let review: object = { progress: 0 };
  while ("progress" in review) review = await player.request("GET", `/games/${game.id}/review`);

  const page = await read(`${origin}/game/${game.id}`);
  const assets = page.match(/\/_next\/static\/[\w./~-]+\.(js|css|woff2)/g) ?? [];
  assert.ok(assets.length > 0, "The game's page names no scripts.");
  const others = ["/", "/api/auth/session", "/examples/bot.mjs", `/game/${game.id}/picture.png`];
  for (const path of new Set([...assets, ...others])) await read(origin + path);

  const worker = await read(`${origin}/service-worker.js`);
  // A script that is missing would be answered too, by one that reloads the page.
  for (const path of assets) assert.ok(worker.includes(`"${path}"`), `${path} is not installed.`);
  for (const code of Object.keys(LANGUAGES))
    assert.match(await read(origin, { "Accept-Language": code }), RegExp(`<html lang="${code}"`));
}

async function check(source: string): Promise<void> {
  const home = scratchFolder();
  writeFileSync(join(home, "package.json"), "{}");
  npm(home, "install", source);
  const installed = join(home, "node_modules", "battleship");
  const before = filesIn(installed);
  const site = new SiteProcess({}, [join(home, "node_modules", ".bin", "battleship")], home);
  try {
    await playAt((await site.start()).origin);
  } finally {
    assert.equal(await site.stop(), 0, site.output);
  }
  assert.ok(existsSync(join(home, "battleship-data", "database")));
  assert.deepEqual(filesIn(installed), before);
  console.log(`${source} installs, and serves a whole game.`);
}

const packed = scratchFolder();
npm(".", "pack", `--pack-destination=${packed}`);
await check(join(packed, readdirSync(packed).join()));
await check(`git+${pathToFileURL(process.cwd())}`);
process.exit(0);
