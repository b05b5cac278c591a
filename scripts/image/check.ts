// Builds the Dockerfile with buildah, and plays a game on the image. `--stand-in` makes the base
// image here, for a machine that reaches no image registry.

import assert from "node:assert/strict";
import { cpSync, existsSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { parseArgs } from "node:util";
import manifest from "@/package.json";
import { checkSite } from "../check-site";
import { freePort } from "../local-postgres";
import { scratchFolder } from "../scratch-folder";
import { SiteProcess } from "../site-process";
import { build, buildah, NO_ENGINE, STORE_FLAGS } from "./buildah";
import { makeStandInBase } from "./stand-in-base";

/** Buildah answers a signal by killing, so the site is signalled itself, as an engine would do. */
class SiteInImage extends SiteProcess {
  constructor(run: readonly string[], entrypoint: readonly string[]) {
    const sayingPid = ["sh", "-c", 'echo "Process: $$"; exec "$@"', "sh"];
    super({}, [...STORE_FLAGS, ...run, ...sayingPid, ...entrypoint], ".", "buildah");
  }

  override signal(signal: NodeJS.Signals): void {
    const [, pid] = /^Process: (\d+)$/m.exec(this.output) ?? [];
    // With no engine, the image's processes have this machine's ids.
    if (pid && signal === "SIGTERM") process.kill(Number(pid), signal);
    else super.signal("SIGTERM");
  }
}

/** Builds from a folder that holds what a host may leave in a checkout, beside one source file. */
function checkThatSecretsStayOut(): void {
  const context = scratchFolder();
  const secrets = ["site.backup", "monday.gz", "restored/lock", "docs/old/lock", "lib/a.backup"];
  for (const path of [...secrets, ".env", "lib/source.ts"].map((each) => join(context, each))) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, "");
  }
  cpSync(".dockerignore", join(context, ".dockerignore"));
  writeFileSync(join(context, "Dockerfile"), "FROM scratch\nCOPY . /");
  build("--quiet", "--tag=context", context);
  const root = buildah("mount", buildah("from", "localhost/context"));
  const sent = readdirSync(root, { recursive: true, withFileTypes: true });
  assert.deepEqual(
    sent.filter((entry) => entry.isFile()).map(({ name }) => name),
    ["source.ts"],
  );
}

const { values: flags } = parseArgs({ options: { "stand-in": { type: "boolean" } } });
checkThatSecretsStayOut();
const base = flags["stand-in"] ? [`--build-arg=BASE=${makeStandInBase()}`] : [];
build(...base, "--tag=battleship", ".");

const container = buildah("from", "localhost/battleship");
const root = buildah("mount", container);
const strays = Object.keys(manifest.devDependencies).filter(
  // The packages that the site runs on depend on these too.
  (name) => !/^(@types\/|@prisma\/driver-adapter-utils$|ws$|http_ece$)/.test(name),
);
assert.deepEqual(
  strays.filter((name) => existsSync(join(root, "site", "node_modules", name))),
  [],
);

const { config } = JSON.parse(buildah("inspect", "--type=image", "localhost/battleship")).Docker;
const inImage = ["run", NO_ENGINE, "--env=HOST=127.0.0.1", "--env=COMPUTER_PAUSE_MS=0"];
const port = await freePort();
const run = [...inImage, `--env=PORT=${port}`, container, "--"];
const site = new SiteInImage(run, config.Entrypoint);
await checkSite(site, { alsoCheck: () => buildah(...run, ...config.Healthcheck.Test.slice(1)) });
console.log("The image builds, is healthy, and serves a whole game.");
