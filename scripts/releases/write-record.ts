import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync, constants } from "node:zlib";
import { create } from "tar";
import { scratchFolder } from "../scratch-folder";
import { SiteProcess } from "../site-process";
import { writeBrowserData } from "./browser-data";
import type { OpenApi } from "./documented";
import { documentedCode, documentedRoutes } from "./documented";
import { flagsOf } from "./flags";
import { takeSamples } from "./samples";
import { writeSmallSite } from "./small-site";
import { startStandIns } from "./stand-ins";
import { Visitor } from "./visitor";

/** The largest window, so that PostgreSQL's three nearly equal databases cost little more than one. */
const TIGHTEST = { params: { [constants.BROTLI_PARAM_LGWIN]: 24 } };

/** Has the build in `source` write a small site, and keeps it in `folder` with the build's interfaces. */
export async function writeRecord(commit: string, source: string, folder: string): Promise<void> {
  const program = join(source, "dist", "battleship.js");
  const standIns = await startStandIns();
  async function withSite<T>(DATA_DIR: string, use: (origin: string) => Promise<T>): Promise<T> {
    const site = await new SiteProcess({ DATA_DIR, ...standIns.settings }, [program]).start();
    return use(site.origin).finally(() => site.stop());
  }
  const dataDir = scratchFolder();
  function command(...words: string[]): void {
    const options = { cwd: source, stdio: "inherit" } as const;
    execFileSync(process.execPath, [program, ...words, "--data-dir", dataDir], options);
  }

  const interfaces = await withSite(scratchFolder(), async (origin) => ({
    openApi: await new Visitor(origin).get<OpenApi>("/openapi.json"),
    samples: await takeSamples(origin),
    browser: await writeBrowserData(origin),
  }));
  const site = await withSite(dataDir, (origin) =>
    writeSmallSite(origin, standIns, (name) => command("admin", name)),
  );
  const recordedAt = Date.now();
  standIns.stop();
  const manual = readFileSync(join(source, "docs", "hosting.md"), "utf8");
  const settings = [...new Set(manual.match(/(?<=`)[A-Z][A-Z_]{3,}(?=`)/g))].filter(
    (word) => word !== "LISTEN",
  );
  const record = { commit, recordedAt, site, ...interfaces, flags: flagsOf(program), settings };

  mkdirSync(folder, { recursive: true });
  command("backup", join(folder, "site.backup"));
  const archive = await create({ cwd: dataDir, portable: true }, ["database"]).concat();
  const compressed = { "data-folder.tar.br": archive, "record.json.br": JSON.stringify(record) };
  for (const [name, content] of Object.entries(compressed))
    writeFileSync(join(folder, name), brotliCompressSync(content, TIGHTEST));
  writeFileSync(
    join(folder, "documented.txt"),
    documentedCode(commit) + documentedRoutes(interfaces.openApi),
  );
}
