import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import pg from "pg";
import { describe, expect, onTestFinished, test } from "vitest";
import { withSession } from "@/lib/server/platform/db/database";
import { columnOf } from "@/lib/server/platform/db/session";
import { freshDatabase, POSTGRES_URL, scratchFolder } from "@/lib/server/testing/databases";
import { placeFleets, playOut, readReview } from "@/scripts/releases/play";
import { Visitor } from "@/scripts/releases/visitor";
import { runningGameIn, waitForEnd } from "@/scripts/releases/write-tournaments";
import { missingFrom } from "./narrowing";
import { readReleases, runProgram, siteOnTheDay } from "./testing/releases";

// These use the built program from outside only, so no change to its insides can excuse them.

async function fromBackup(file) {
  const { environment, remove } = await freshDatabase();
  onTestFinished(remove);
  runProgram(environment, "restore", file);
  return environment;
}

async function goOn(release, environment, { withReviews = false } = {}) {
  const server = await siteOnTheDay(release, environment).start();
  try {
    const { site } = release;
    const visitors = Object.fromEntries(
      Object.entries(site.visitors).map(([name, keys]) => [name, new Visitor(server.origin, keys)]),
    );
    await askAgain(release, visitors, withReviews);
    const reachOf = async (name) => (await visitors[name].get("/me/privacy")).reach;
    const reaches = await Promise.all(["guest", "ada", "bot"].map(reachOf));
    expect(reaches).toEqual(["people", "anyone", "anyone"]);
    await playOn(site, visitors);
    if (isWholeRecord(release)) await goOnWithTheRest(release, visitors);
    await signInAgain(site, server.origin);
  } finally {
    expect(await server.stop()).toBe(0);
  }
  expect(server.output).not.toContain('"level":50');
  return server.output;
}

/** The first release had no hunts, tournaments or moderation, and its record lacks some tables. */
const isWholeRecord = ({ version }) => version !== "0.1.0";

/** What a spectator is shown of others may change, so a game is asked for only by its players. */
function ownAnswers({ answers }) {
  const watched = answers.filter(({ body }) => body.seat === null);
  return answers.filter(({ who, path }) =>
    watched.every((game) => game.who !== who || !path.startsWith(game.path)),
  );
}

/** Deadlines move by the time that a site was down. */
const anyDeadline = (name, value) =>
  value && /^(placeBy|deadline)$/.test(name) ? expect.any(Number) : value;

async function askAgain({ site, documented }, visitors, withReviews) {
  for (const { who, path, body } of ownAnswers(site)) {
    const shown = documented.partOf(path.split("?")[0], body);
    if (path.endsWith("/review")) {
      // An upgrade makes them again from their games, in seconds each, so one test of that is enough.
      if (!withReviews) continue;
      // A better coach may judge the same shots otherwise, and find other lessons in them.
      const { moves } = await readReview(visitors[who], path);
      const shotsOf = (all) => all.map(({ shots }) => shots.map(({ cell }) => cell));
      expect(shotsOf(moves), path).toEqual(shotsOf(body.moves));
      expect(missingFrom(moves[0], shown.moves[0]), path).toEqual([]);
    } else {
      const expected = JSON.parse(JSON.stringify(shown), anyDeadline);

      // An upgrade may work a tournament's medals out again, which counts as a change.
      if (/^\/tournaments\/\w+$/.test(path))
        expected.version = expect.toSatisfy((version) => version >= body.version);
      const answer = await visitors[who].get(path);
      if (path === "/me/export") {
        // The docs name no field of these, but an upgrade must keep them all.
        expected.games = answer.games.map(({ gameId }) =>
          body.games.find((each) => each.gameId === gameId),
        );
        expect(answer.games).toHaveLength(body.games.length);
      }
      expect(answer, `${who} ${path}`).toMatchObject(expected);
    }
  }
}

async function goOnWithTheRest({ site }, { ada, ben, guest, octo, stranger }) {
  const { games, training, tournaments, moderated, password } = site;
  const bomb = { weapon: "bomb", cells: ["I2"] };
  const { players } = await ben.post(`/games/${games.weapons.id}/shots`, bomb);
  expect(players[1].shots.filter(({ cell }) => /^I[12]$/.test(cell))).toHaveLength(2);

  const hunt = await guest.post(`/hunts/${training.unfinishedHunt}/shots`, { cells: ["A2"] });
  expect(hunt.shots.map(({ cell }) => cell)).toEqual(["A1", "A2"]);
  const { cell, cells, right, rating } = training.puzzle.answer;
  const again = await ben.post(`/puzzles/${training.puzzle.id}/answer`, { cell: cells[0] });
  expect(again).toMatchObject({ cell, cells, right, rating });

  await playOut(await runningGameIn(tournaments.running, ben), octo, ben);
  await waitForEnd(tournaments.running, ben);
  const leaderOf = async (id) => (await ben.get(`/tournaments/${id}`)).standings[0].name;
  expect(await leaderOf(tournaments.running)).toBe("octo");
  expect(await leaderOf(tournaments.forfeited)).toBe("ben");
  expect((await ada.get(`/workshops/${tournaments.workshop}`)).name).toBe("Tuesday club");

  async function meAs(name) {
    const browser = new Visitor(stranger.origin);
    await browser.submit("callback/password", { name, password });
    return (await browser.fetch("/api/v1/me")).json();
  }
  expect(await meAs(moderated.renamed.from)).toMatchObject({
    user: { name: moderated.renamed.to },
  });
  expect(await meAs(moderated.banned.name)).toMatchObject({ error: { code: "banned" } });
  expect(await meAs(moderated.deleted.name)).toMatchObject({ error: { code: "sign_in_required" } });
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
  test("goes on from its backup, and keeps nothing of those who were deleted", {
    tags: "sweep",
  }, async () => {
    const environment = await fromBackup(release.backup);
    await goOn(release, environment, { withReviews: true });
    const { moderated } = release.site;
    if (!moderated) return;

    const upgraded = join(scratchFolder(), "upgraded.backup");
    runProgram(environment, "backup", upgraded);
    const textOf = (file) => `${gunzipSync(readFileSync(file))}`;
    const traces = new RegExp(`.{0,60}(${moderated.deleted.name}|walrus).{0,60}`, "gi");
    expect(textOf(release.backup).match(traces)).not.toBeNull();
    expect(textOf(upgraded).match(traces)).toBeNull();
    const rowsOf = (table) =>
      textOf(upgraded)
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line))
        .flatMap((line) => (line.table === table ? line.rows : []));
    const { id } = rowsOf("User").find(({ name }) => name === moderated.renamed.to);
    expect(rowsOf("AdminAction")).toContainEqual(
      expect.objectContaining({ action: "rename", subjectId: id, target: moderated.renamed.from }),
    );
  });

  test.runIf(isWholeRecord(release) && !POSTGRES_URL)("has a row in every table", async () => {
    const dataDir = scratchFolder();
    release.unpackInto(dataDir);
    const empty = await withSession({ dataDir }, async (session) => {
      const tables = await columnOf(session, "SELECT relname FROM pg_stat_user_tables");
      const checks = tables.map(
        (table) => `SELECT '${table}' WHERE NOT EXISTS (SELECT FROM "${table}")`,
      );
      return columnOf(session, checks.join(" UNION "));
    });
    // Only a running process on PostgreSQL has a row there.
    expect(empty).toEqual(["Process"]);
  });

  test.skipIf(POSTGRES_URL)(
    "goes on from its data folder, which an upgrade first copies",
    async () => {
      const DATA_DIR = scratchFolder();
      release.unpackInto(DATA_DIR);
      const output = await goOn(release, { DATA_DIR });

      const lines = (file) => `${gunzipSync(readFileSync(file))}`.split("\n");
      const { migration } = JSON.parse(lines(release.backup)[0]);
      const isUpgrade = readdirSync("prisma/migrations").some(
        (each) => /^\d/.test(each) && each > migration,
      );
      const [, copy] = /To go back, restore (\S+) with/.exec(output) ?? [];
      expect(copy !== undefined).toBe(isUpgrade);
      if (!isUpgrade) return;
      const rowsOf = (file) =>
        lines(file)
          .flatMap((line) => JSON.parse(line || "{}").rows ?? [])
          .filter((row) => !row.beatAt);
      expect(lines(copy)[0]).toBe(lines(release.backup)[0]);
      expect(new Set(rowsOf(copy))).toEqual(new Set(rowsOf(release.backup)));
    },
  );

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
    await client.query("INSERT INTO _prisma_migrations VALUES (gen_random_uuid(), $2, now(), $1)", [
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
