import fs from "node:fs";
import { join } from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { describe, expect, test, vi } from "vitest";
import { freshDatabase, POSTGRES_URL, scratchFolder } from "../testing/databases";
import { openDatabase } from "./database";
import { openDurablePGlite } from "./durable-pglite";
import { migrate, readMigrations } from "./migrations";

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
