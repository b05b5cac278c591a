import { spawnSync } from "node:child_process";
import { catalogue as inGerman } from "@/lib/words/translations/de";
import { DESKTOP, expect, test } from "./support/fixtures";
import { inspectInEnglish } from "./support/inspect";
import { PROGRAM, Server } from "./support/server";

test("a taken port, a data folder in use and a bad setting each get one sentence", async ({
  server,
}) => {
  const { PORT, DATA_DIR } = server.environment;
  const cases = [
    [{ PORT }, `Port ${PORT} is in use, so choose another with PORT or --port.`],
    [
      { DATA_DIR },
      `Another Battleship is using the data folder ${DATA_DIR}, so stop it or set DATA_DIR.`,
    ],
    [{ CLAIM_SECONDS: "soon" }, 'CLAIM_SECONDS must be a whole number from 1 to 3600, not "soon".'],
  ];
  for (const [environment, sentence] of cases) {
    const refused = new Server(environment);
    await expect(refused.start()).rejects.toThrow();
    expect(refused.output).toBe(`${sentence}\n`);
    expect(await refused.stop()).toBe(1);
  }
});

test("invites use PUBLIC_URL, and the server is healthy until it stops cleanly", async ({
  ownServer,
  newPlayer,
  request,
}) => {
  const server = await ownServer({ PUBLIC_URL: "https://play.example.org" });
  const host = await newPlayer({ ...DESKTOP, baseURL: server.origin });
  await host.openLobby();
  expect(await host.invite()).toMatch(/^https:\/\/play\.example\.org\/join\//);
  await expect(host.text("works only on")).toBeHidden();
  await host.page.close();
  expect((await request.get(`${server.origin}/api/health`)).status()).toBe(200);
  expect(await server.stop()).toBe(0);
});

test("scripts come compressed as the browser can take them, and may be kept for good", async ({
  request,
  server,
}) => {
  const lobby = await (await request.get(server.origin)).text();
  const script = server.origin + /\/_next\/static\/[^"]+\.js/.exec(lobby)[0];
  const taking = (encodings) => request.get(script, { headers: { "Accept-Encoding": encodings } });
  const plain = await (await taking("identity")).text();
  expect(plain.length).toBeGreaterThan(1_000);
  for (const [encodings, chosen] of Object.entries({ "gzip, br": "br", gzip: "gzip" })) {
    const response = await taking(encodings);
    expect(response.headers()).toMatchObject({
      "content-encoding": chosen,
      "content-type": expect.stringContaining("javascript"),
      "cache-control": expect.stringContaining("immutable"),
      "x-content-type-options": "nosniff",
      vary: "Accept-Encoding",
    });
    expect(await response.text()).toContain(plain);
  }
});

test("while PostgreSQL is away players are told, and they carry on by themselves", async ({
  ownPostgres,
  ownServer,
  newPlayer,
}) => {
  const postgres = await ownPostgres();
  const server = await ownServer({ DATABASE_URL: postgres.url });
  const baseURL = server.origin;
  const [player, visitor] = [await newPlayer({ baseURL }), await newPlayer({ baseURL })];
  visitor.expectedErrors.push(/50[03]|Server Components|React error/);
  await visitor.startComputerGame();
  await player.openLobby("Me", "2 min");
  // The page reads its chat once it is live, and that read must not meet the outage.
  await Promise.all([player.page.waitForResponse(/\/chat\?/), player.playComputer()]);
  await player.ready();

  postgres.stop("immediate");
  await visitor.page.reload();
  await expect(visitor.headline).toHaveText("Battleship will be back soon");
  const [requestId] = (await visitor.text("Request id").innerText()).match(/\w+$/);
  await expect
    .poll(() => server.output)
    .toContain(`"requestId":"${requestId}","msg":"A page failed."`);
  await inspectInEnglish(visitor, "outage");
  const german = await newPlayer({ baseURL, locale: "de-AT" });
  german.expectedErrors = visitor.expectedErrors;
  await german.page.context().addCookies(await visitor.page.context().cookies());
  await german.page.goto("/");
  await expect(german.headline).toHaveText(/^Schiffe versenken/);
  await expect(german.button(inGerman.outage.tryAgain)).toBeVisible();
  await player.press(player.cell("C3"));
  await expect(player.text("cannot save moves just now")).toBeVisible();
  await expect(player.page.getByRole("timer", { name: "The clock is stopped" })).toBeVisible();
  await visitor.page.request.get("/api/auth/session");
  postgres.start();
  await expect(player.cell("C3")).toHaveAccessibleName(/miss|hit/);
  await expect(visitor.headline).toHaveText("Arrange your fleet");
});

test("a site moves to PostgreSQL by backup and restore, which refuse what would do harm", async ({
  ownPostgres,
  ownServer,
  request,
}, testInfo) => {
  const postgres = await ownPostgres();
  const old = await ownServer();
  const guest = await request.post(`${old.origin}/api/v1/guests`, { data: { name: "Ada" } });
  const headers = { Authorization: `Bearer ${(await guest.json()).token}` };
  await old.stop();
  const file = testInfo.outputPath("site.gz");
  const fromOld = ["--data-dir", old.environment.DATA_DIR];
  const run = (env, ...words) =>
    spawnSync(process.execPath, [PROGRAM, ...words], {
      env: { DATABASE_URL: "", ...env },
      encoding: "utf8",
    });
  expect(run({}, "backup", file, ...fromOld).status).toBe(0);

  const environment = { DATABASE_URL: postgres.url };
  expect(run(environment, "restore", file, ...fromOld).stderr).toMatch(/give only one/);
  const moved = await ownServer(environment);
  expect(run(environment, "restore", file).stderr).toMatch(/stop it first/);
  await moved.stop();
  expect(run(environment, "restore", file)).toMatchObject({ status: 0, stderr: "" });
  await moved.start();
  const me = await request.get(`${moved.origin}/api/v1/me`, { headers });
  expect((await me.json()).user.name).toBe("Ada");
});
