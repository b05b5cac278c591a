// Installs, generates and builds whatever is missing or stale. It is plain JavaScript that
// imports no package, because in a fresh clone nothing else can run yet.

import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { whyNotThisNode } from "../lib/cli/node-version.mjs";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const NOT_BUILT = /\.test\.ts$|(^|[\\/])(testing|generated|released)[\\/]/;

const WORD_SCRIPTS = ["write-page-sections", "message-keys", "import-graph"].map(
  (name) => `scripts/${name}.ts`,
);

/**
 * @typedef {object} Step
 * @property {string} doing
 * @property {string[]} inputs Files and folders. The step runs again when their content changes.
 * @property {string[]} outputs Folders. The first also keeps the inputs' fingerprint.
 * @property {string[]} commands
 */

/** @type {Step} */
const INSTALL = {
  doing: "Installing packages",
  inputs: ["package-lock.json"],
  outputs: ["node_modules"],
  commands: ["npm ci --ignore-scripts --include=dev --no-audit --no-fund --loglevel=error"],
};

/** @type {Step} */
const GENERATE = {
  doing: "Generating the database client and an empty database",
  inputs: ["package-lock.json", "prisma/schema.prisma", "scripts/write-empty-database.mjs"],
  outputs: ["lib/server/platform/db/generated"],
  commands: [
    "npx prisma generate --config prisma/config.ts --no-hints",
    "node scripts/write-empty-database.mjs",
  ],
};

/** @type {Step} */
const LIST_WORDS = {
  doing: "Listing the words of each page",
  inputs: ["app", "components", "lib", ...WORD_SCRIPTS],
  outputs: ["lib/words/generated"],
  commands: ["npx tsx scripts/write-page-sections.ts"],
};

/** @type {Step} */
const BUILD = {
  doing: "Building the site",
  inputs: [
    ...["app", "components", "lib", "prisma/schema.prisma", "scripts/compress-static.mjs"],
    ...["package.json", "package-lock.json", "next.config.mjs", "tsconfig.json"],
    ...WORD_SCRIPTS,
  ],
  outputs: ["dist", ".next/server"],
  commands: [
    "npx next build",
    "node scripts/compress-static.mjs",
    `npx esbuild battleship=lib/cli/main.ts ${workerEntries()} --outdir=dist --bundle --splitting` +
      " --format=esm --platform=node --target=node20 --packages=external --log-level=warning",
    "npx esbuild service-worker=lib/client/service-worker/main.ts --outdir=dist --bundle --log-level=warning",
  ],
};

/** Each `*-worker.ts` is the entry of a thread, and is bundled under its own name. */
function workerEntries() {
  const workers = filesIn("lib/server").filter((file) => file.endsWith("-worker.ts"));
  return workers.map((file) => `${basename(file, ".ts")}=${file}`).join(" ");
}

export function prepareSources() {
  const objection = whyNotThisNode(process.versions.node);
  if (objection) fail(objection);
  ensure(INSTALL);
  ensure(GENERATE);
  ensure(LIST_WORDS);
}

export function prepareBuild() {
  prepareSources();
  ensure(BUILD);
}

/** @param {Step} step */
function ensure({ doing, inputs, outputs, commands }) {
  const folders = outputs.map((output) => join(ROOT, output));
  const [home = ROOT] = folders;
  const stamp = join(home, ".fingerprint");
  const wanted = fingerprint(inputs);
  const isWhole = [stamp, ...folders].every((path) => existsSync(path));
  if (isWhole && readFileSync(stamp, "utf8") === wanted) return;

  // All of it goes to stderr, so that the command which follows has stdout to itself.
  console.error(`${doing}…`);
  rmSync(home, { recursive: true, force: true });
  const env = { ...process.env, NEXT_TELEMETRY_DISABLED: "1", CHECKPOINT_DISABLE: "1" };
  for (const command of commands) {
    const { status } = spawnSync(command, { cwd: ROOT, env, shell: true, stdio: [0, 2, 2] });
    if (status !== 0) fail(`${doing} failed, for the reason above.`);
  }
  writeFileSync(stamp, wanted);
}

/** @param {string[]} inputs */
function fingerprint(inputs) {
  const hash = createHash("sha256");
  for (const file of inputs.flatMap(filesIn).sort()) {
    if (!NOT_BUILT.test(file)) hash.update(file).update(readFileSync(join(ROOT, file)));
  }
  return hash.digest("hex");
}

/**
 * @param {string} path
 * @returns {string[]}
 */
function filesIn(path) {
  if (!statSync(join(ROOT, path)).isDirectory()) return [path];
  return readdirSync(join(ROOT, path)).flatMap((name) => filesIn(join(path, name)));
}

/** @param {string} sentence */
function fail(sentence) {
  console.error(sentence);
  process.exit(1);
}
