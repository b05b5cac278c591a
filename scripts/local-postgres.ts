import { execFileSync, spawnSync } from "node:child_process";
import { once } from "node:events";
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";

const DEBIAN_VERSIONS = "/usr/lib/postgresql";

/** A throwaway PostgreSQL server on loopback, from the programs installed on this machine. */
export interface LocalPostgres {
  readonly url: string;
  /** "immediate" is a crash: nothing is flushed, and the next start recovers from the log. */
  stop(mode?: "fast" | "immediate"): void;
  start(): void;
  remove(): void;
}

export async function startLocalPostgres(): Promise<LocalPostgres> {
  const folder = mkdtempSync(join(tmpdir(), "battleship-postgres-"));
  const owner = unprivilegedUser();
  if (owner) chownSync(folder, owner.uid, owner.gid);
  const data = join(folder, "data");
  const port = await freePort();
  const run = (program: string, ...args: string[]): void => {
    execFileSync(pathOf(program), ["-D", data, ...args], { ...owner, cwd: folder, stdio: "pipe" });
  };
  const options = `-p ${port} -k ${folder} -c listen_addresses=127.0.0.1`;
  const start = (): void => run("pg_ctl", "-w", "-l", join(folder, "log"), "-o", options, "start");
  const stop = (mode = "fast"): void => run("pg_ctl", "-w", "-m", mode, "stop");

  run("initdb", "-U", "battleship", "-A", "trust", "-E", "UTF8", "--no-sync");
  start();
  return {
    url: `postgresql://battleship@127.0.0.1:${port}/postgres`,
    start,
    stop,
    remove() {
      if (existsSync(join(data, "postmaster.pid"))) stop("immediate");
      rmSync(folder, { recursive: true });
    },
  };
}

export function isPostgresInstalled(): boolean {
  return spawnSync(pathOf("initdb"), ["--version"]).status === 0;
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** Debian keeps the server's programs off the PATH. */
function pathOf(program: string): string {
  const versions = existsSync(DEBIAN_VERSIONS) ? readdirSync(DEBIAN_VERSIONS).sort() : [];
  const paths = versions.map((version) => join(DEBIAN_VERSIONS, version, "bin", program));
  return paths.findLast((path) => existsSync(path)) ?? program;
}

/** PostgreSQL refuses to run as root. */
function unprivilegedUser(): { uid: number; gid: number } | undefined {
  if (process.getuid?.() !== 0) return undefined;
  const id = (flag: string): number => Number(execFileSync("id", [flag, "nobody"]));
  return { uid: id("-u"), gid: id("-g") };
}
