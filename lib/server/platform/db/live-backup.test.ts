import { execFile } from "node:child_process";
import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { readSettings } from "@/lib/server/platform/settings";
import { startBattle, startRatedBattle } from "@/lib/server/testing/client";
import { freshDatabase, POSTGRES_URL, scratchFolder } from "@/lib/server/testing/databases";
import { siteWithOwnDatabase, TestSite } from "@/lib/server/testing/test-site";
import { PROGRAM } from "@/scripts/site-process";
import { backedUpTables, readBackupLines } from "./backup-file";
import { withSession } from "./database";
import { readMigrations } from "./migrations";
import { restoreBackup } from "./restore";
import { writeBackup } from "./write-backup";

const BACKED_UP_TABLES = await backedUpTables((await readMigrations()).at(-1).name);

const site = siteWithOwnDatabase();
const newFile = () => join(scratchFolder(), "site.backup");
const command = (...words) =>
  promisify(execFile)(process.execPath, [PROGRAM, ...words], {
    env: { DATABASE_URL: "", ...site.environment },
  });

async function rowsIn(file) {
  const found = [];
  for await (const { table, rows = [] } of readBackupLines(file)) {
    if (table !== "Site") found.push(...rows.map((row) => table + JSON.stringify(row)));
  }
  return found.sort();
}

test("a backup is the moment at which it began, whatever is written between its lines", async () => {
  const { prisma } = site;
  const { id } = await startBattle(site);
  // Enough rows for many pages.
  await prisma.$executeRaw`
    INSERT INTO "User" (id, kind, name, handle, "handleKey", "createdAt")
    SELECT 'u' || n, 'guest', 'Guest', 'u' || n, 'u' || n, now() FROM generate_series(1, 4000) AS n`;
  await prisma.review.create({
    data: { id, data: { text: "x".repeat(100_000) } },
  });
  const [quiet, busy] = [newFile(), newFile()];
  await writeBackup(site.services.readLive, quiet);

  let step = 0;
  async function* meddling(lines) {
    for await (const line of lines) {
      step++;
      await prisma.$executeRaw`UPDATE "User" SET name = name || '!' WHERE id LIKE ${`u%${step % 10}`}`;
      await prisma.$executeRaw`DELETE FROM "User" WHERE id LIKE ${`u${40 - step}__`} AND handle = id`;
      await prisma.$executeRaw`DELETE FROM "Review"`;
      await prisma
        .$transaction((queries) =>
          queries.$executeRaw`UPDATE "Seat" SET reason = 'undone'`.then(() => Promise.reject()),
        )
        .catch(() => {});
      await prisma.$executeRaw`VACUUM "User", "Review"`;
      await startBattle(site);
      yield line;
    }
  }
  await writeBackup((consume) => site.services.readLive((lines) => consume(meddling(lines))), busy);
  expect(step).toBeGreaterThan(10);
  expect((await rowsIn(quiet)).length).toBeGreaterThan(4_000);
  expect(await rowsIn(busy)).toEqual(await rowsIn(quiet));
  expect(await prisma.$queryRaw`SELECT 1 FROM pg_trigger WHERE NOT tgisinternal`).toEqual([]);
  await prisma.$executeRaw`DELETE FROM "User" WHERE handle = id`;
});

test("a backup by the command, under load, restores to games that replay and agree with ratings and standings", async () => {
  const players = [];
  for (let count = 0; count < 8; count++) players.push(await site.account(`player${count}`));
  const tournament = await players[0].post("/tournaments", {
    name: "Arena",
    format: "arena",
    turnSeconds: null,
    rated: true,
  });
  const entrants = players.slice(0, 4);
  for (const player of entrants) await player.post(`/tournaments/${tournament.id}/join`);
  await players[0].post(`/tournaments/${tournament.id}/start`);

  let [isPlaying, ended] = [true, 0];
  async function playRated(pair) {
    for (; isPlaying; ended++) {
      const { id, friend } = await startRatedBattle(site, pair);
      await friend.post(`/games/${id}/resign`);
      pair.reverse();
    }
  }
  async function playArena(player) {
    while (isPlaying) {
      for (const { id, phase, yourMove } of (await player.get("/me/games")).games) {
        if (yourMove && phase === "placing")
          await player.post(`/games/${id}/fleet`, { random: true });
        else if (yourMove) await player.post(`/games/${id}/resign`);
      }
    }
  }
  const load = Promise.all([
    playRated(players.slice(4, 6)),
    playRated(players.slice(6)),
    ...entrants.map(playArena),
  ]);
  await expect
    .poll(
      async () =>
        ended > 1 &&
        (await players[0].get(`/tournaments/${tournament.id}`)).standings[0].points > 0,
    )
    .toBe(true);
  const file = newFile();
  await command("backup", file).finally(() => {
    isPlaying = false;
  });
  await load;

  const database = await freshDatabase();
  await withSession(readSettings(database.environment), (session) => restoreBackup(session, file));
  const copy = new TestSite(database.environment);
  copy.time.now = site.time.now;
  await copy.start();
  const views = new Map();
  for (const row of await copy.prisma.game.findMany({ include: { seats: true, _count: true } })) {
    const view = await copy.services.games.view(row.id, null);
    views.set(row.id, view);
    expect([view.version, view.phase]).toEqual([row.version, row.phase]);
    expect(await copy.prisma.event.count({ where: { gameId: row.id } })).toBe(row.version);
    for (const { seat, result } of row.seats)
      expect(result === "won").toBe(view.outcome?.winner === seat);
  }
  const ratings = await copy.prisma.rating.findMany();
  expect(ratings.length).toBeGreaterThan(1);
  for (const { userId, rating, games } of ratings) {
    const rated = await copy.prisma.ratingChange.aggregate({
      where: { userId },
      _count: true,
      _sum: { change: true },
    });
    expect([games, Math.round(rating)]).toEqual([rated._count, 1500 + rated._sum.change]);
  }
  const { pairings, standings } = await copy.client().get(`/tournaments/${tournament.id}`);
  const winnerOf = ({ players, outcome }) => players[outcome?.winner]?.handle;
  const decided = pairings.filter((pairing) => pairing.winner);
  expect(decided.length).toBeGreaterThan(0);
  expect(decided.map(({ winner }) => winner)).toEqual(
    decided.map(({ gameIds }) => winnerOf(views.get(gameIds[0]))),
  );
  for (const { handle, points } of standings) {
    const wins = decided.filter(({ winner }) => winner === handle).length;
    expect(points >= 2 * wins && points <= 4 * wins).toBe(true);
  }
  await copy.stop();
  await database.remove();
});

test("admin and recover work while the site runs, and name what they cannot do", async () => {
  const ada = await site.account("Ada");
  expect((await command("admin", "ada")).stdout).toBe("Ada is an admin, and can open /admin.\n");
  expect((await ada.get("/admin/overview")).lastBackupAt).toEqual(expect.any(Number));
  await command("admin", "ADA", "--remove");
  expect(await ada.refusal("GET", "/admin/overview")).toBe("403 admins_only");
  await expect(command("admin", "nobody")).rejects.toMatchObject({
    code: 1,
    stderr: 'There is no account named "nobody".\n',
  });
  await expect(command("backup", "/no/such/folder/file")).rejects.toMatchObject({
    stderr: expect.stringMatching(/^Cannot write/),
  });

  const [code] = (await command("recover", "ada")).stdout.match(/\S+(?=\n)/);
  await site.client().post("/recoveries", { name: "ada", code, newPassword: "battery staple" });
});

test.skipIf(POSTGRES_URL)(
  "the way to a running site is its owner's alone, and a backup cut off by a stop leaves nothing",
  async () => {
    const address = join(site.environment.DATA_DIR, "host-channel.json");
    expect(statSync(address).mode & 0o077).toBe(0);
    const { port } = (await import(address, { with: { type: "json" } })).default;
    expect((await fetch(`http://127.0.0.1:${port}/backup`, { method: "POST" })).status).toBe(401);

    await new Promise((begun) => void site.services.readLive(() => new Promise(() => begun())));
    const triggers = async () =>
      (await site.prisma.$queryRaw`SELECT 1 FROM pg_trigger WHERE NOT tgisinternal`).length;
    expect(await triggers()).toBe(BACKED_UP_TABLES.length);
    await site.stop();
    expect(existsSync(address)).toBe(false);
    await site.start();
    expect(await triggers()).toBe(0);
  },
);
