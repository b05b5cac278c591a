import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { hostWins, startBattle } from "@/lib/server/testing/client";
import { freshDatabase, POSTGRES_URL } from "@/lib/server/testing/databases";
import { TestSite } from "@/lib/server/testing/test-site";
import { freePort } from "@/scripts/local-postgres";
import { withPostgresSession } from "./postgres";

// Debian keeps it off an ordinary user's PATH.
const env = { PATH: `${process.env.PATH}:/usr/sbin` };
const isInstalled = spawnSync("pgbouncer", ["--version"], { env }).status === 0;

/** A real PgBouncer before a fresh database. Its certificate is its own authority, for 127.0.0.1. */
async function startPgBouncer(sslMode) {
  const database = await freshDatabase();
  const { hostname, port, username, password, pathname } = new URL(
    database.environment.DATABASE_URL,
  );
  const cwd = mkdtempSync(join(tmpdir(), "battleship-pgbouncer-"));
  const request = "req -x509 -newkey rsa:2048 -nodes -keyout key -out certificate -subj /CN=test";
  const names = ["-addext", "subjectAltName=IP:127.0.0.1"];
  execFileSync("openssl", [...request.split(" "), ...names], { cwd, stdio: "ignore" });
  // It refuses to run as root, and then reads its files as nobody.
  const user = process.getuid() === 0 ? ["--user", "nobody"] : [];
  for (const path of [cwd, join(cwd, "key")]) chmodSync(path, 0o755);
  const ownPort = await freePort();
  const login = `user=${username} ${password && `password=${password}`}`;
  const lines = [
    "[databases]",
    `site = host=${hostname} port=${port || 5432} dbname=${pathname.slice(1)} ${login}`,
    "[pgbouncer]",
    ...["listen_addr = 127.0.0.1", `listen_port = ${ownPort}`, "unix_socket_dir ="],
    ...["auth_type = any", "pool_mode = session", `client_tls_sslmode = ${sslMode}`],
    ...["client_tls_key_file = key", "client_tls_cert_file = certificate"],
  ];
  writeFileSync(join(cwd, "settings.ini"), lines.join("\n"));
  const child = spawn("pgbouncer", [...user, "settings.ini"], { cwd, env });
  const closed = once(child, "close");
  onTestFinished(async () => {
    child.kill("SIGKILL");
    await closed;
    rmSync(cwd, { recursive: true });
    await database.remove();
  });
  let log = "";
  child.stderr.on("data", (chunk) => {
    log += chunk;
  });
  await expect.poll(() => log).toContain("process up");
  const url = `postgresql://${username}@127.0.0.1:${ownPort}/site`;
  return { url, certificate: join(cwd, "certificate"), log: () => log };
}

const connect = (url) => withPostgresSession(url, async () => {});

describe.runIf(POSTGRES_URL && isInstalled)("through PgBouncer", () => {
  test("a site in its own schema plays a game, on connections that fell back to plain", async () => {
    const { url } = await startPgBouncer("disable");
    const site = await new TestSite({ DATABASE_URL: `${url}?schema=games&sslmode=prefer` }).start();
    await hostWins(await startBattle(site));
    const homes = await site.prisma
      .$queryRaw`SELECT schemaname::text FROM pg_tables WHERE tablename = 'Game'`;
    await site.stop();
    expect([homes, site.errors]).toEqual([[{ schemaname: "games" }], []]);
  });

  test.each([
    ["prefer", "allow", /login attempt.* tls=TLS/],
    ["allow", "allow", /login attempt.* tls=no/],
    ["allow", "require", /login attempt.* tls=TLS/],
  ])("sslmode=%s, where the server says %s, connects as psql would", async (mode, own, logged) => {
    const { url, log } = await startPgBouncer(own);
    await connect(`${url}?sslmode=${mode}`);
    await expect.poll(log).toMatch(logged);
  });

  test("sslmode=require never falls back", async () => {
    const { url } = await startPgBouncer("disable");
    await expect(connect(`${url}?sslmode=require`)).rejects.toThrow(/Write sslmode=disable/);
  });

  test("sslrootcert=system takes only a certificate that the system trusts for that host", async () => {
    const { url, certificate } = await startPgBouncer("require");
    const address = `${url}?sslrootcert=system`;
    await expect(connect(address)).rejects.toThrow(/self-signed/);
    vi.stubEnv("SSL_CERT_FILE", certificate);
    onTestFinished(() => vi.unstubAllEnvs());
    await connect(address);
    await expect(connect(address.replace("127.0.0.1", "localhost"))).rejects.toThrow(/not match/);
  });
});
