import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { hostWins, startBattle } from "@/lib/server/testing/client";
import { freshDatabase, scratchFolder } from "@/lib/server/testing/databases";
import { TestSite } from "@/lib/server/testing/test-site";
import { readSettings } from "../settings";
import { readInTransaction } from "./backup";
import { backedUpTables } from "./backup-file";
import { withSession } from "./database";
import { readMigrations } from "./migrations";
import { restoreBackup } from "./restore";
import { columnOf } from "./session";
import { writeBackup } from "./write-backup";

const BACKED_UP_TABLES = await backedUpTables((await readMigrations()).at(-1).name);

function contentsOf({ prisma }) {
  const tables = BACKED_UP_TABLES.filter((table) => table !== "Site");
  const read = (table) =>
    prisma.$queryRawUnsafe(`SELECT to_jsonb(each)::text AS json FROM "${table}" each`);
  return Promise.all(
    tables.map(async (table) => (await read(table)).map((row) => row.json).sort()),
  );
}

const onData = (environment, task) => withSession(readSettings(environment), task);

// With TEST_DATABASE_URL, this is a move from the embedded database to PostgreSQL.
test("a backup of the embedded database restores whole, and a damaged one changes nothing", async () => {
  const old = await new TestSite({ DATA_DIR: scratchFolder() }).start();
  const players = [await old.account("ada"), await old.account("ben")];
  await players[0].post("/me/bots", { name: "ada-bot" });
  await hostWins(await startBattle(old, { rated: true }, players));
  const running = await startBattle(old, {}, players);
  await players[1].post(`/games/${running.id}/chat`, { text: 'line\nbreak\u2028 "🚢"' });
  await fetch(`${old.origin}/new_game?level=cadet`);
  const file = join(scratchFolder(), "backup.gz");
  const contents = await contentsOf(old);
  await old.stop();
  await onData(old.environment, async (session) => {
    await writeBackup(readInTransaction(session), file);
    await writeBackup(readInTransaction(session), file);
    await expect(restoreBackup(session, file)).rejects.toThrow(/already has players/);

    writeFileSync(`${file}.txt`, "My notes");
    await expect(writeBackup(readInTransaction(session), `${file}.txt`)).rejects.toThrow(
      /not a Battleship backup/,
    );
    expect(readFileSync(`${file}.txt`, "utf8")).toBe("My notes");
  });

  const database = await freshDatabase();
  const moved = await new TestSite(database.environment).start();
  await moved.stop();
  writeFileSync(`${file}.cut`, readFileSync(file).subarray(0, -200));
  await onData(database.environment, async (session) => {
    const secret = () => columnOf(session, 'SELECT secret FROM "Site"');
    const before = await secret();
    for (const bad of [`${file}.cut`, `${file}.missing`, "package.json"]) {
      await expect(restoreBackup(session, bad)).rejects.toThrow(/^Cannot restore/);
    }
    expect(await secret()).toEqual(before);
    await restoreBackup(session, file);
  });
  await moved.start();
  expect(await contentsOf(moved)).toEqual(contents);
  expect(moved.services.credentials.cookieSecret).toBe(old.services.credentials.cookieSecret);
  expect((await players[0].at(moved).fire(running.id, "A1")).version).toBe(5);

  const tables = await moved.prisma
    .$queryRaw`SELECT tablename::text FROM pg_tables WHERE schemaname = 'public'`;
  const leftOut = tables
    .map((row) => row.tablename)
    .filter((table) => !BACKED_UP_TABLES.includes(table));
  expect(leftOut.sort()).toEqual([
    "HostTime",
    "Presence",
    "Process",
    "QueuePlace",
    "_prisma_migrations",
  ]);
  await moved.stop();
  await database.remove();
});

test("an old backup is loaded at its own migration, and later ones then change its rows", async () => {
  const database = await freshDatabase();
  const later = {
    name: "99_later",
    sql: 'ALTER TABLE "User" RENAME name TO title; UPDATE "User" SET title = upper(title)',
    checksum: "a",
  };
  await onData(database.environment, async (session) => {
    await restoreBackup(session, "lib/released/0.1.0/site.backup", [
      ...(await readMigrations()),
      later,
    ]);
    expect(await columnOf(session, 'SELECT title FROM "User"')).toContain("MINNOW");
  });
  await database.remove();
});
