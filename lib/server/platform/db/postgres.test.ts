import pg from "pg";
import { describe, expect, onTestFinished, test } from "vitest";
import { hostWins, startBattle } from "@/lib/server/testing/client";
import { freshDatabase, POSTGRES_URL } from "@/lib/server/testing/databases";
import { TestSite } from "@/lib/server/testing/test-site";
import { openDatabase } from "./database";
import { readPostgresAddress } from "./postgres-address";

async function run(url, sql) {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(sql).finally(() => client.end())).rows;
}

async function freshUrl() {
  const { environment, remove } = await freshDatabase();
  onTestFinished(remove);
  return environment.DATABASE_URL;
}

test.each([
  ["sslmode=require", { rejectUnauthorized: false }],
  ["sslmode=verify-full", {}],
])("%s checks a certificate only where psql would", (query, ssl) => {
  const { connectionStrings } = readPostgresAddress(`postgresql://me@db/games?${query}`);
  expect(new pg.Client(connectionStrings[0]).ssl).toEqual(ssl);
});

describe.runIf(POSTGRES_URL)("a PostgreSQL server", () => {
  test.each(["schema=games", "options=-c%20search_path%3Dgames", "search_path=games"])(
    "keeps the site where ?%s says",
    async (query) => {
      const url = await freshUrl();
      if (query !== "schema=games") await run(url, "CREATE SCHEMA games");
      const site = await new TestSite({ DATABASE_URL: `${url}?${query}` }).start();
      await hostWins(
        await startBattle(site, { rated: true }, [
          await site.account("ada"),
          await site.account("ben"),
        ]),
      );
      await site.stop();
      expect(site.errors).toEqual([]);
      expect(await run(url, "SELECT schemaname FROM pg_tables WHERE tablename = 'Game'")).toEqual([
        { schemaname: "games" },
      ]);
    },
  );

  test("that cannot hold every name, or whose role cannot make tables, gets a sentence", async () => {
    const url = new URL(await freshUrl());
    const name = `${url.pathname.slice(1)}_other`;
    await run(url.href, `CREATE DATABASE ${name} ENCODING 'LATIN1' LOCALE 'C' TEMPLATE template0`);
    await run(
      url.href,
      `CREATE ROLE ${name} LOGIN PASSWORD 'secret'; REVOKE CREATE ON SCHEMA public FROM PUBLIC`,
    );
    const open = (changes) =>
      openDatabase({ databaseUrl: Object.assign(new URL(url), changes).href }, console);
    await expect(open({ pathname: name })).rejects.toThrow(/encoding is LATIN1/);
    await expect(open({ username: name, password: "secret" })).rejects.toThrow(
      /may not make or use/,
    );
    await run(url.href, `DROP DATABASE ${name}`);
    await run(url.href, `DROP ROLE ${name}`);
  });
});
