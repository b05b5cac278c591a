import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { readSettings } from "@/lib/server/platform/settings";
import { freshDatabase, POSTGRES_URL } from "@/lib/server/testing/databases";
import { flagsOf } from "@/scripts/releases/flags";
import { takeSamples } from "@/scripts/releases/samples";
import { Visitor } from "@/scripts/releases/visitor";
import { PROGRAM, SiteProcess } from "@/scripts/site-process";
import { missingFrom, narrowings } from "./narrowing";
import { readReleases } from "./testing/releases";

/** Where a release's document was wrong: both of these always took whole numbers alone. */
const CORRECTIONS = [
  'get /games query.page is no longer "number"',
  'get /games/{id}/events query.after is no longer "string"',
];

/** Values that only a start can refuse. */
const UNUSABLE = { HOST: "203.0.113.1", DATA_DIR: "package.json/data" };

describe.each(readReleases())("a program written against $version", (release) => {
  const server = new SiteProcess();
  let database;
  beforeAll(async () => {
    database = await freshDatabase();
    Object.assign(server.environment, database.environment);
    await server.start();
  });
  afterAll(async () => {
    await server.stop();
    await database.remove();
  });

  test("finds no route or field gone or narrowed", async () => {
    const today = await new Visitor(server.origin).get("/openapi.json");
    expect(narrowings(release.openApi, today)).toEqual(CORRECTIONS);
  });

  test("finds every socket message and turn-protocol answer, with all its fields", async () => {
    expect(missingFrom(await takeSamples(server.origin), release.samples)).toEqual([]);
  });

  test("finds every command and flag", () => {
    expect(flagsOf(PROGRAM)).toEqual(expect.arrayContaining(release.flags));
  });

  test.skipIf(POSTGRES_URL)("finds every setting still read", async () => {
    for (const name of release.settings.filter((each) => each !== "OIDC_NAME")) {
      if (name in UNUSABLE)
        await expect(new SiteProcess({ [name]: UNUSABLE[name] }).start()).rejects.toThrow(name);
      else expect(() => readSettings({ [name]: "nonsense" })).toThrow(name);
    }
    const oidc = {
      OIDC_ISSUER: "http://127.0.0.1:1",
      OIDC_CLIENT_ID: "a",
      OIDC_CLIENT_SECRET: "b",
      OIDC_NAME: "Harbour",
    };
    const switches = {
      TRUST_PROXY: "true",
      RATE_LIMITS: "off",
      PUBLIC_URL: "https://example.org/",
    };
    const site = await new SiteProcess({
      ...(await freshDatabase()).environment,
      ...oidc,
      ...switches,
    }).start();
    const page = await (await fetch(`${site.origin}/signin`)).text();
    await site.stop();
    expect(page).toContain("Harbour");
  });
});
