import { expect, test } from "vitest";
import { freshDatabase, POSTGRES_URL } from "@/lib/server/testing/databases";
import { withSession } from "./database";
import { migrate, readMigrations } from "./migrations";
import { columnOf } from "./session";
import { vacuumWhatIsDue } from "./vacuum";

test.skipIf(POSTGRES_URL)(
  "the limit of transaction ids moves on, though no table changes",
  async () => {
    const dataDir = (await freshDatabase()).environment.DATA_DIR;
    await withSession({ dataDir }, async (session) => {
      const number = async (sql) => Number((await columnOf(session, sql))[0]);
      await migrate(session, await readMigrations());
      const written = await number("SELECT txid_current()");
      // In place of 150 million.
      await session.runScript("SET vacuum_freeze_table_age = 1000; SET synchronous_commit = off");
      for (let count = 0; count < 1_001; count++) await number("SELECT txid_current()");

      const tables = await number("SELECT count(*) FROM pg_class WHERE relkind IN ('r', 't')");
      for (let count = 0; count < tables; count++) await vacuumWhatIsDue(session);
      await session.runScript("CHECKPOINT");
      expect(await number("SELECT oldest_xid FROM pg_control_checkpoint()")).toBeGreaterThan(
        written,
      );
    });
  },
);
