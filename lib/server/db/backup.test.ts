import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { hostWins, startBattle } from "../testing/client";
import { freshDatabase, scratchFolder } from "../testing/databases";
import { TestSite } from "../testing/test-site";
import { BACKED_UP_TABLES, restoreBackup, writeBackup } from "./backup";

function contentsOf({ prisma }) {
  const tables = BACKED_UP_TABLES.filter((table) => table !== "Site");
  const read = (table) =>
    prisma.$queryRawUnsafe(`SELECT to_jsonb(each)::text AS json FROM "${table}" each`);
  return Promise.all(
    tables.map(async (table) => (await read(table)).map((row) => row.json).sort()),
  );
}

// With TEST_DATABASE_URL, this is a move from the embedded database to PostgreSQL.
test("a backup of the embedded database restores whole, and a damaged one changes nothing", async () => {
  const old = await new TestSite({ DATA_DIR: scratchFolder() }).start();
  const players = [await old.account("ada"), await old.account("ben")];
  await players[0].post("/me/bots", { name: "ada-bot" });
  await hostWins(await startBattle(old, { rated: true }, players));
  const running = await startBattle(old, {}, players);
  await players[1].post(`/games/${running.id}/chat`, { text: 'line\nbreak\u2028 "🚢"' });
  await old.services.matches.create("cadet", "client");
  const file = join(scratchFolder(), "backup.gz");
  await writeBackup(old.prisma, file);
  await expect(restoreBackup(old.prisma, file)).rejects.toThrow(/already has players/);

  const database = await freshDatabase();
  const moved = await new TestSite(database.environment).start();
  const empty = await contentsOf(moved);
  writeFileSync(`${file}.cut`, readFileSync(file).subarray(0, -200));
  for (const bad of [`${file}.cut`, `${file}.missing`, "package.json"]) {
    await expect(restoreBackup(moved.prisma, bad)).rejects.toThrow(/^Cannot restore/);
  }
  expect(await contentsOf(moved)).toEqual(empty);

  await restoreBackup(moved.prisma, file);
  await moved.restart();
  expect(await contentsOf(moved)).toEqual(await contentsOf(old));
  expect(moved.services.credentials.cookieSecret).toBe(old.services.credentials.cookieSecret);
  expect((await players[0].at(moved).fire(running.id, "A1")).version).toBe(5);

  const tables = await moved.prisma
    .$queryRaw`SELECT tablename::text FROM pg_tables WHERE schemaname = 'public'`;
  const leftOut = tables
    .map((row) => row.tablename)
    .filter((table) => !BACKED_UP_TABLES.includes(table));
  expect(leftOut.sort()).toEqual(["Process", "QueuePlace", "_prisma_migrations"]);
  await Promise.all([old.stop(), moved.stop()]);
  await database.remove();
});
