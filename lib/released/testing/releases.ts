import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { brotliDecompressSync } from "node:zlib";
import { extract } from "tar";
import { PROGRAM, SiteProcess } from "@/scripts/site-process";
import { Documented } from "../documented";

const FOLDER = "lib/released";

/** What `npm run record-release` kept of each release. */
export function readReleases() {
  const versions = readdirSync(FOLDER).filter((name) => /^\d/.test(name));
  return versions.map((version) => {
    const unpacked = (file) => brotliDecompressSync(readFileSync(join(FOLDER, version, file)));
    return {
      ...JSON.parse(unpacked("record.json.br")),
      version,
      documented: new Documented(readFileSync(join(FOLDER, version, "documented.txt"), "utf8")),
      backup: join(FOLDER, version, "site.backup"),
      unpackInto: (cwd) => extract({ cwd, sync: true }).end(unpacked("data-folder.tar.br")),
    };
  });
}

/** Today's build, on the day of a recording, so that its cookies and links never grow old. */
export function siteOnTheDay({ recordedAt }, environment) {
  const script = `const { now } = Date; const shift = now() - ${recordedAt}; Date.now = () => now() - shift;`;
  return new SiteProcess(environment, [
    "--import",
    `data:text/javascript,${encodeURIComponent(script)}`,
    PROGRAM,
  ]);
}

export function runProgram(environment, ...words) {
  const env = { DATABASE_URL: "", ...environment };
  return execFileSync(process.execPath, [PROGRAM, ...words], { env, encoding: "utf8" });
}
