// `record.ts COMMIT` builds that commit, and keeps what the tests in lib/released hold every later
// version to.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { scratchFolder } from "../scratch-folder";
import { writeRecord } from "./write-record";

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
await writeRecord(commit, source, folder);
console.log(`Recorded ${version} in ${folder}.`);
