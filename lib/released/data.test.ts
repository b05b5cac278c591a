import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import pg from "pg";
import { describe, expect, onTestFinished, test } from "vitest";
import { freshDatabase, POSTGRES_URL, scratchFolder } from "@/lib/server/testing/databases";
import { placeFleets, playOut } from "@/scripts/releases/small-site";
import { Visitor } from "@/scripts/releases/visitor";
import { readReleases, runProgram, siteOnTheDay } from "./testing/releases";

// These use the built program from outside only, so no change to its insides can excuse them.

async function fromBackup(file) {
  const { environment, remove } = await freshDatabase();
  onTestFinished(remove);
  runProgram(environment, "restore", file);
  return environment;
}

async function goOn(release, environment) {
  const server = await siteOnTheDay(release, environment).start();
  try {
    const { site } = release;
    const visitors = Object.fromEntries(
      Object.entries(site.visitors).map(([name, keys]) => [name, new Visitor(server.origin, keys)]),
    );
    for (const { who, path, body } of site.answers) {
      expect(await visitors[who].get(path), `${who} ${path}`).toMatchObject(expected(body, path));
    }
    await playOn(site, visitors);
    await signInAgain(site, server.origin);
  } finally {
    expect(await server.stop()).toBe(0);
  }
  expect(server.output).not.toContain('"level":50');
  return server.output;
}

/** Deadlines move by the time that a site was down, and an export's rows have no fixed order. */
function expected(body, path) {
  const anyDeadline = (name, value) =>
    value && /^(placeBy|deadline)$/.test(name) ? expect.any(Number) : value;
  if (path !== "/me/export") return JSON.parse(JSON.stringify(body), anyDeadline);
  const unordered = (value) =>
    Array.isArray(value)
      ? expect.arrayContaining(value.map((row) => expect.objectContaining(row)))
      : value;
  return Object.fromEntries(Object.entries(body).map(([name, value]) => [name, unordered(value)]));
}

async function playOn({ games, match }, { ada, ben, guest, bot, stranger }) {
  await playOut(games.running.id, guest, ada, 1);
  expect((await ada.get(`/games/${games.running.id}`)).outcome).toEqual({
    winner: 0,
    reason: "sunk",
  });

  await bot.post(`/invites/${games.challenge.inviteCode}/accept`);
  await placeFleets(games.challenge.id, ben, bot);
  expect(await guest.post(`/invites/${games.waiting.inviteCode}/accept`)).toMatchObject({
    phase: "placing",
  });
  const { rematch } = await ada.post(`/games/${games.rated.id}/rematch`);
  expect(await ben.get(`/games/${rematch.gameId}`)).toMatchObject({ series: [1, 0], rated: true });

  const turn = {
    gameID: match.gameID,
    response: { turnID: 2, hit: false, sunk: null },
    turn: { turnID: 3, move: "A2" },
  };
  expect((await stranger.json("/take_turn", turn)).response.turnID).toBe(3);
  for (const page of [
    new URL(match.watch).pathname,
    "/u/ada",
    `/game/${games.rated.id}/review`,
    "/leaderboard",
  ]) {
    expect((await ada.fetch(page)).status, page).toBe(200);
  }
}

async function signInAgain({ password, linkSecret, recoveryCode }, origin) {
  async function nameAfter(form, fields) {
    const browser = new Visitor(origin);
    await browser.submit(form, fields);
    return (await browser.get("/me")).user.name;
  }
  expect(await nameAfter("callback/password", { name: "ada", password })).toBe("ada");
  expect(await nameAfter("callback/link", { secret: linkSecret })).toBe("李小龙");
  await new Visitor(origin).post("/recoveries", {
    name: "ben",
    code: recoveryCode,
    newPassword: "another horse",
  });
  expect(await nameAfter("callback/password", { name: "ben", password: "another horse" })).toBe(
    "ben",
  );
}

describe.each(readReleases())("the site that $version wrote", (release) => {
  test("goes on from its backup", async () => {
    await goOn(release, await fromBackup(release.backup));
  });

  test.skipIf(POSTGRES_URL)("goes on from its data folder, which is first copied", async () => {
    const DATA_DIR = scratchFolder();
    release.unpackInto(DATA_DIR);
    const output = await goOn(release, { DATA_DIR });

    const [, copy] = /To go back, restore (\S+) with/.exec(output);
    const lines = (file) => `${gunzipSync(readFileSync(file))}`.split("\n");
    const rowsOf = (file) =>
      lines(file)
        .flatMap((line) => JSON.parse(line || "{}").rows ?? [])
        .filter((row) => !row.beatAt);
    expect(lines(copy)[0]).toBe(lines(release.backup)[0]);
    expect(new Set(rowsOf(copy))).toEqual(new Set(rowsOf(release.backup)));
  });

  test.runIf(POSTGRES_URL)("goes on from its own tables in PostgreSQL", async () => {
    const { environment, remove } = await freshDatabase();
    onTestFinished(remove);
    await loadUnmigrated(environment.DATABASE_URL, release.backup);
    await goOn(release, environment);
  });
});

/** Leaves a database as the release itself would have. */
async function loadUnmigrated(databaseUrl, backup) {
  const [header, ...lines] = `${gunzipSync(readFileSync(backup))}`
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const client = new pg.Client(databaseUrl);
  await client.connect();
  await client.query(
    "CREATE TABLE _prisma_migrations (id varchar(36) PRIMARY KEY, checksum varchar(64), finished_at timestamptz, migration_name varchar(255), logs text, rolled_back_at timestamptz, started_at timestamptz DEFAULT now(), applied_steps_count int)",
  );
  for (const name of readdirSync("prisma/migrations").filter((each) => each <= header.migration)) {
    const sql = readFileSync(`prisma/migrations/${name}/migration.sql`, "utf8");
    await client.query(sql);
    await client.query("INSERT INTO _prisma_migrations VALUES ($1, $2, now(), $1)", [
      name,
      createHash("sha256").update(sql).digest("hex"),
    ]);
  }
  for (const { table, rows } of lines.filter((line) => line.table)) {
    await client.query(
      `INSERT INTO "${table}" SELECT * FROM json_populate_recordset(NULL::"${table}", $1)`,
      [JSON.stringify(rows)],
    );
  }
  await client.end();
}
