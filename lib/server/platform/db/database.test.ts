import fs from "node:fs";
import { join } from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { freshDatabase, POSTGRES_URL, scratchFolder } from "@/lib/server/testing/databases";
import { openDatabase, withSession } from "./database";
import { openDurablePGlite } from "./durable-pglite";
import { POSTGRES_VERSION } from "./embedded";
import { migrate, readMigrations } from "./migrations";
import { columnOf } from "./session";

const user = (id) => ({
  id,
  kind: "guest",
  name: id,
  handle: id,
  handleKey: id,
  createdAt: new Date(0),
});

describe.skipIf(POSTGRES_URL)("the embedded database", () => {
  test("recovers from a first start cut short, and admits one process", async () => {
    const dataDir = scratchFolder();
    fs.mkdirSync(join(dataDir, "database.new"));
    fs.writeFileSync(join(dataDir, "database.new", "PG_VERSION"), "half written");
    const database = await openDatabase({ dataDir }, console);
    await database.prisma.user.create({ data: user("kept") });

    await expect(openDatabase({ dataDir }, console)).rejects.toThrow(/Another Battleship is using/);
    await database.close();
    const reopened = await openDatabase({ dataDir }, console);
    expect(await reopened.prisma.user.count()).toBe(1);
    await reopened.close();
  });

  test("syncs each commit to disk", async () => {
    const pglite = await openDurablePGlite(
      join((await freshDatabase()).environment.DATA_DIR, "database"),
    );
    await pglite.exec("CREATE TABLE kept (id int)");
    const fsync = vi.spyOn(fs, "fsyncSync");
    await pglite.exec("SELECT * FROM kept");
    expect(fsync).not.toHaveBeenCalled();
    await pglite.exec("INSERT INTO kept VALUES (1)");
    expect(fsync).toHaveBeenCalled();
    fsync.mockRestore();
    await pglite.close();
  });

  test("syncs what it recovers, skips folders where they cannot be synced, and stops on any other failure", async () => {
    const folder = join((await freshDatabase()).environment.DATA_DIR, "database");
    const failure = (code) => Object.assign(new Error(code), { code });
    const fsync = vi.spyOn(fs, "fsyncSync").mockImplementation((descriptor) => {
      if (fs.fstatSync(descriptor).isDirectory()) throw failure("EPERM");
    });
    onTestFinished(() => fsync.mockRestore());
    const stop = vi.fn(() => 0);
    const running = await openDurablePGlite(folder, stop);
    await running.exec("CREATE TABLE kept (id int); CHECKPOINT; INSERT INTO kept VALUES (1)");
    // A copy of a running database is what a kill leaves.
    fs.cpSync(folder, `${folder}.killed`, { recursive: true });
    await running.close();

    fsync.mockClear();
    const recovered = await openDurablePGlite(`${folder}.killed`, stop);
    expect(fsync.mock.calls.length).toBeGreaterThan(100);
    expect((await recovered.query("UPDATE kept SET id = 2")).affectedRows).toBe(1);
    expect(stop).not.toHaveBeenCalled();

    fsync.mockImplementationOnce(() => {
      throw failure("EIO");
    });
    await recovered.exec("INSERT INTO kept VALUES (3)");
    expect(stop).toHaveBeenCalledWith("Error: EIO");
    await recovered.close();
  });

  test("reports a commit that fails, and goes on", async () => {
    const dataDir = (await freshDatabase()).environment.DATA_DIR;
    const { prisma, close } = await openDatabase({ dataDir }, console);
    await prisma.$executeRaw`CREATE TABLE late (id int UNIQUE DEFERRABLE INITIALLY DEFERRED)`;
    await expect(
      prisma.$transaction((queries) => queries.$executeRaw`INSERT INTO late VALUES (1), (1)`),
    ).rejects.toThrow(/duplicate key/);
    expect(await prisma.$queryRaw`SELECT id FROM late`).toEqual([]);
    await close();
  });

  test("of another PostgreSQL version is refused with the way forward", async () => {
    const dataDir = (await freshDatabase()).environment.DATA_DIR;
    const file = join(dataDir, "database", "PG_VERSION");
    expect(fs.readFileSync(file, "utf8").trim()).toBe(POSTGRES_VERSION);
    fs.writeFileSync(file, "17\n");
    await expect(withSession({ dataDir }, async () => {})).rejects.toThrow(
      /PostgreSQL 17.*Run backup with/,
    );
  });

  test("vacuums and analyses every table in time, and again once it has changed", async () => {
    const { prisma, maintain, close } = await openDatabase(
      { dataDir: (await freshDatabase()).environment.DATA_DIR },
      console,
    );
    const pages = async () =>
      (await prisma.$queryRaw`SELECT pg_relation_size('"User"')::int AS size`)[0].size;
    const tables = await prisma.$queryRaw`SELECT 1 FROM pg_stat_user_tables`;
    async function maintainAfterWork() {
      await Promise.all(Array.from({ length: 100 }, () => prisma.$executeRaw`SELECT 1`));
      await maintain();
    }
    for (const _ of tables) await maintainAfterWork();
    expect(
      await prisma.$queryRaw`SELECT relname::text FROM pg_stat_user_tables WHERE last_analyze IS NULL`,
    ).toEqual([]);

    await prisma.user.createMany({
      data: Array.from({ length: 2_000 }, (_, index) => user(`${index}`)),
    });
    await prisma.user.deleteMany();
    await maintain();
    expect(await pages(), "after so few statements").toBeGreaterThan(0);
    await maintainAfterWork();
    expect(await pages()).toBe(0);
    await close();
  });

  test("keeps a former name when one becomes a list of them", async () => {
    const all = await readMigrations();
    const listing = all.findIndex(({ name }) => name.endsWith("several_former_names"));
    await withSession({ dataDir: scratchFolder() }, async (session) => {
      await migrate(session, all.slice(0, listing));
      await session.runScript(`
        INSERT INTO "User" (id, kind, name, handle, "handleKey", "formerHandleKey", "createdAt")
        VALUES ('a', 'account', 'a', 'a', 'a', 'old', now()), ('b', 'account', 'b', 'b', 'b', NULL, now())`);
      await migrate(session, all);
      const kept = await columnOf(
        session,
        `SELECT "formerHandleKeys"::text FROM "User" ORDER BY id`,
      );
      expect(kept).toEqual(["{old}", "{}"]);
    });
  });

  test("gives features' tables what seats and games held for them", async () => {
    const all = await readMigrations();
    const parting = all.findIndex(({ name }) => name.endsWith("features_own_their_tables"));
    await withSession({ dataDir: scratchFolder() }, async (session) => {
      await migrate(session, all.slice(0, parting));
      await session.runScript(`
        INSERT INTO "User" (id, kind, name, handle, "handleKey", "createdAt")
        SELECT id, 'account', id, id, id, now() FROM unnest('{a,b}'::text[]) AS id;
        INSERT INTO "Game" (id, version, phase, awaiting, "movedAt", rules, origin, mode, listed, rated, paced, "createdAt", "studiedFleets")
        VALUES ('g', 1, 'over', 0, 0, '{}', 'invite', 'classic', false, true, false, now(), '{A1-A2}');
        INSERT INTO "Seat" ("gameId", seat, "userId", "whyUnrated", "seenPhase")
        VALUES ('g', 0, 'a', 'few_turns', 'over'), ('g', 1, 'b', 'few_turns', NULL)`);
      await migrate(session, all);
      const rows = await columnOf(
        session,
        `
        SELECT each::text FROM "Study" each UNION ALL SELECT each::text FROM "UnratedGame" each
        UNION ALL SELECT each::text FROM "SeenNotice" each UNION ALL SELECT "userId" || "otherId" FROM "Acquaintance"`,
      );
      expect(rows.sort()).toEqual(["(g,0,over)", "(g,few_turns)", "(g,{A1-A2})", "ab", "ba"]);
    });
  });

  test("applies a migration whole or not at all, and refuses a history it does not know", async () => {
    const pglite = await PGlite.create(
      join((await freshDatabase()).environment.DATA_DIR, "database"),
    );
    const session = {
      runScript: (sql) => pglite.exec(sql),
      query: (...query) => pglite.query(...query),
    };
    const known = await readMigrations();
    const next = { name: "99_next", sql: "CREATE TABLE extra (id int)", checksum: "a" };

    const failing = { ...next, sql: `${next.sql}; SELECT 1 / 0` };
    await expect(migrate(session, [...known, failing])).rejects.toThrow(/division by zero/);
    await migrate(session, [...known, next]);
    await expect(migrate(session, known)).rejects.toThrow(/newer version/);
    await expect(migrate(session, [...known, { ...next, checksum: "b" }])).rejects.toThrow(
      /edited/,
    );
    await pglite.close();
  });
});

test.runIf(POSTGRES_URL)("servers that start together migrate PostgreSQL once", async () => {
  const { environment, remove } = await freshDatabase();
  const open = () => openDatabase({ databaseUrl: environment.DATABASE_URL }, console);
  const databases = await Promise.all([open(), open(), open()]);
  const history = await databases[0].prisma.$queryRaw`SELECT id FROM _prisma_migrations`;
  expect(history).toHaveLength((await readMigrations()).length);
  await Promise.all(databases.map((database) => database.close()));
  await remove();
});

test("a write survives an unrelated transaction's rollback", async () => {
  const { environment, remove } = await freshDatabase();
  const settings = { databaseUrl: environment.DATABASE_URL, dataDir: environment.DATA_DIR };
  const { prisma, close } = await openDatabase(settings, console);
  let outside;
  const doomed = prisma.$transaction(async (queries) => {
    await queries.user.create({ data: user("undone") });
    outside = Promise.resolve(prisma.user.create({ data: user("kept") }));
    await queries.user.count();
    throw new Error("rolled back");
  });
  await expect(doomed).rejects.toThrow("rolled back");
  await outside;
  expect(await prisma.user.findMany({ select: { id: true } })).toEqual([{ id: "kept" }]);
  await close();
  await remove();
});

test("a transaction fails if one of its statements did, even one whose error was caught", async () => {
  const { environment, remove } = await freshDatabase();
  const settings = { databaseUrl: environment.DATABASE_URL, dataDir: environment.DATA_DIR };
  const { prisma, close } = await openDatabase(settings, console);
  const careless = prisma.$transaction(async (queries) => {
    await queries.user.create({ data: user("twice") });
    await queries.user.create({ data: user("twice") }).catch(() => {});
  });
  await expect(careless).rejects.toThrow(/statement had failed/);
  await prisma.$transaction((queries) => queries.user.create({ data: user("next") }));
  expect(await prisma.user.findMany({ select: { id: true } })).toEqual([{ id: "next" }]);
  await close();
  await remove();
});
