// `record.ts COMMIT` builds that commit, has it write a small site, and keeps what the tests in
// lib/released hold every later version to.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { brotliCompressSync, constants } from "node:zlib";
import { create } from "tar";
import { scratchFolder } from "../scratch-folder";
import { SiteProcess } from "../site-process";
import { flagsOf } from "./flags";
import { takeSamples } from "./samples";
import { writeSmallSite } from "./small-site";
import { Visitor } from "./visitor";

/** The largest window, so that PostgreSQL's three nearly equal databases cost little more than one. */
const TIGHTEST = { params: { [constants.BROTLI_PARAM_LGWIN]: 24 } };

async function withSite<T>(
  program: string,
  DATA_DIR: string,
  use: (origin: string) => Promise<T>,
): Promise<T> {
  const site = await new SiteProcess({ DATA_DIR }, [program]).start();
  try {
    return await use(site.origin);
  } finally {
    await site.stop();
  }
}

const [commit] = process.argv.slice(2);
assert.ok(commit, "Name the commit that is released.");
const source = scratchFolder();
const run = (program: string, ...words: string[]): unknown =>
  execFileSync(program, words, { cwd: source, stdio: "inherit" });
run("git", "clone", "--quiet", process.cwd(), ".");
run("git", "checkout", "--quiet", commit);
const { version } = JSON.parse(readFileSync(join(source, "package.json"), "utf8"));
const folder = resolve("lib", "released", version);
assert.ok(!existsSync(folder), `${version} is recorded already, and a record is never remade.`);
run(process.execPath, "scripts/prepare.mjs", "build");

const program = join(source, "dist", "battleship.js");
const dataDir = scratchFolder();
const site = await withSite(program, dataDir, writeSmallSite);
const interfaces = await withSite(program, scratchFolder(), async (origin) => ({
  openApi: await new Visitor(origin).get("/openapi.json"),
  samples: await takeSamples(origin),
}));
const manual = readFileSync(join(source, "docs", "hosting.md"), "utf8");
const settings = [...new Set(manual.match(/(?<=`)[A-Z][A-Z_]{3,}(?=`)/g))].filter(
  (word) => word !== "LISTEN",
);

mkdirSync(folder, { recursive: true });
run(process.execPath, program, "backup", join(folder, "site.backup"), "--data-dir", dataDir);
const archive = await create({ cwd: dataDir, portable: true }, ["database"]).concat();
writeFileSync(join(folder, "data-folder.tar.br"), brotliCompressSync(archive, TIGHTEST));
const record = {
  commit,
  recordedAt: Date.now(),
  site,
  ...interfaces,
  flags: flagsOf(program),
  settings,
};
writeFileSync(join(folder, "record.json.br"), brotliCompressSync(JSON.stringify(record), TIGHTEST));
console.log(`Recorded ${version} in ${folder}.`);
