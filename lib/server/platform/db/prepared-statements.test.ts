import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { freshDatabase, POSTGRES_URL } from "@/lib/server/testing/databases";
import { openDurablePGlite } from "./durable-pglite";
import { MOST_PREPARED, PreparedStatements } from "./prepared-statements";

describe.skipIf(POSTGRES_URL)("prepared statements", () => {
  let pglite;
  let statements;
  beforeAll(async () => {
    const { DATA_DIR } = (await freshDatabase()).environment;
    pglite = await openDurablePGlite(join(DATA_DIR, "database"));
    statements = new PreparedStatements(pglite);
  });
  afterAll(() => pglite.close());
  const rowsOf = async (sql, ...values) => (await statements.query(sql, values)).rows;

  test("answer as PGlite's own queries do, and are prepared once", async () => {
    const sql = "SELECT $1::text[] AS words, $2::float8 AS number, $3::boolean AS flag";
    for (let number = 0; number < 8; number++) {
      const values = [['a "b"', "ü,{}"], number / 3, number % 2 ? null : false];
      expect(await statements.query(sql, values)).toEqual(await pglite.query(sql, values));
    }
    expect(
      await rowsOf(
        "SELECT (generic_plans + custom_plans)::int AS runs FROM pg_prepared_statements WHERE statement = $1",
        sql,
      ),
    ).toEqual([{ runs: 8 }]);
  });

  test("go on after a statement that cannot be parsed, bound or run", async () => {
    const divide = "SELECT 6 / $1::int AS share";
    await expect(rowsOf("SELEC 1")).rejects.toThrow(/syntax/);
    await expect(rowsOf(divide, "six")).rejects.toThrow(/invalid input/);
    await expect(rowsOf(divide, 0)).rejects.toThrow(/division by zero/);
    expect(await rowsOf(divide, 3)).toEqual([{ share: 2 }]);
  });

  test("are closed when there are too many, also in a transaction that has failed", async () => {
    for (let number = 0; number < 2 * MOST_PREPARED; number++) await rowsOf(`SELECT ${number}`);
    await pglite.exec("BEGIN");
    await expect(rowsOf("SELECT 1 / 0")).rejects.toThrow(/division by zero/);
    await expect(rowsOf("SELECT 'late'")).rejects.toThrow(/aborted/);
    await pglite.exec("ROLLBACK");
    expect(await rowsOf("SELECT count(*)::int AS kept FROM pg_prepared_statements")).toEqual([
      { kept: MOST_PREPARED },
    ]);
  });
});
