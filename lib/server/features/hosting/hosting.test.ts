import fs from "node:fs";
import { join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { migrationOfBackup } from "@/lib/server/platform/db/backup-file";
import { startBattle } from "@/lib/server/testing/client";
import { scratchFolder } from "@/lib/server/testing/databases";
import { siteWithOwnDatabase } from "@/lib/server/testing/test-site";
import manifest from "@/package.json";

const DAY_MS = 86_400_000;
const folder = scratchFolder();
const site = siteWithOwnDatabase({ METRICS_TOKEN: "s3cret", BACKUP_DIR: folder, BACKUP_KEEP: "2" });
const files = () =>
  fs
    .readdirSync(folder)
    .filter((name) => name.startsWith("daily-"))
    .sort();
afterEach(() => vi.restoreAllMocks());

test("the overview counts by day, and the daily backup keeps the newest few", async () => {
  const boss = await site.admin("boss");
  await startBattle(site, {}, [boss, await site.guest()]);
  await boss.post("/games", { opponent: { computer: "cadet" } });
  expect(await boss.get("/admin/overview")).toMatchObject({
    version: manifest.version,
    lastBackupAt: null,
  });
  fs.writeFileSync(join(folder, "daily-2020-01-01.backup.mine"), "Not the site's");
  await site.pass(0);
  await site.pass(DAY_MS);
  await site.pass(DAY_MS);
  const madeAt = site.time.now;
  await site.pass(1_000);
  expect(files()).toEqual([
    "daily-2020-01-01.backup.mine",
    "daily-2030-01-02.backup",
    "daily-2030-01-03.backup",
  ]);
  expect(await migrationOfBackup(join(folder, files()[2]))).toMatch(/^\d+_/);

  const { days, lastBackupAt, databaseBytes } = await boss.get("/admin/overview");
  expect(days.slice(1, 3)).toEqual([
    { date: "2030-01-02", games: 0, players: 0, newPlayers: 0 },
    { date: "2030-01-01", games: 2, players: 2, newPlayers: 2 },
  ]);
  expect([lastBackupAt, databaseBytes > 1e6]).toEqual([madeAt, true]);
});

test("a full disk costs no older backup, and what a kill left is cleared", async () => {
  const before = files();
  const [real, left] = [fs.statfsSync, join(folder, "daily-2030-01-04.backup.abc.part")];
  fs.writeFileSync(left, "Cut short");
  fs.utimesSync(left, 0, 0);
  let lines = 0;
  const full = vi
    .spyOn(fs, "statfsSync")
    .mockImplementation((path) =>
      path === folder && ++lines > 3 ? { bavail: 0, bsize: 1 } : real(path),
    );
  await site.pass(DAY_MS);
  expect(site.errors.splice(0)).toMatchObject([{ reason: expect.stringContaining("MB is free") }]);
  expect(files()).toEqual(before);
  full.mockRestore();
  await site.pass(60 * 60_000);
  expect(files().slice(1)).toEqual(["daily-2030-01-03.backup", "daily-2030-01-04.backup"]);
});

test("a restart is told to sockets old and new, until it is taken back or has happened", async () => {
  const boss = await site.admin("deputy");
  const heard = (socket) => socket.heard("restart").map(({ at }) => at && at - site.time.now);
  const early = await site.client().connect();
  await boss.post("/admin/restart", { minutes: 5 });
  const late = await site.client().connect();
  await boss.ok("DELETE", "/admin/restart");
  await expect.poll(() => [heard(early), heard(late)]).toEqual(Array(2).fill([300_000, null]));
  await boss.post("/admin/restart", { minutes: 5 });
  await site.restart();
  expect((await boss.get("/admin/overview")).restartAt).toBeNull();
});

test("metrics need their token, and have no label that a visitor chooses", async () => {
  const read = (token) =>
    fetch(`${site.origin}/metrics`, { headers: { Authorization: `Bearer ${token}` } });
  const { id, host } = await startBattle(site);
  await host.watch(id);
  await host.fire(id, "A1");
  await host.refusal("GET", "/made-up-path");
  expect((await read("wrong")).status).toBe(401);
  const text = await (await read("s3cret")).text();
  for (const line of [
    /^battleship_games\{phase="battle"\} 2$/m,
    /^battleship_sockets 1$/m,
    /^battleship_shot_seconds_count 1$/m,
    /^battleship_database_seconds_count \d\d/m,
    /^battleship_queue_length\{queue="appends"\} 0$/m,
    /^battleship_refusals_total\{code="unknown_route"\} 1$/m,
    /^battleship_errors_total 0$/m,
    /^nodejs_eventloop_lag_p99_seconds /m,
  ]) {
    expect(text).toMatch(line);
  }
  expect(text).not.toMatch(new RegExp(`made-up|${id}`));

  vi.spyOn(site.services.games, "view").mockRejectedValue(new Error("Broken"));
  const { body, headers } = await host.request("GET", `/games/${id}`, undefined, {
    "X-Request-Id": "forged",
  });
  const requestId = headers.get("x-request-id");
  expect([body.error.requestId, requestId]).toEqual([requestId, expect.stringMatching(/^\w{10}$/)]);
  expect(site.errors.splice(0)).toMatchObject([{ requestId }]);
  expect(await (await read("s3cret")).text()).toMatch(/^battleship_errors_total 1$/m);

  site.environment.METRICS_TOKEN = "";
  await site.restart();
  expect((await read("")).status).toBe(404);
});
