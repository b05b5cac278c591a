import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { readSettings } from "@/lib/server/platform/settings";
import { freshDatabase, POSTGRES_URL } from "@/lib/server/testing/databases";
import { flagsOf } from "@/scripts/releases/flags";
import { takeSamples } from "@/scripts/releases/samples";
import { Visitor } from "@/scripts/releases/visitor";
import { PROGRAM, SiteProcess } from "@/scripts/site-process";
import { missingFrom, narrowings } from "./narrowing";
import { readReleases } from "./testing/releases";

/** Narrowings that are meant. The changelog tells a program's author of each that can affect them. */
const MEANT = [
  // The first document was wrong: both of these always took whole numbers alone.
  /^get \/games query\.page is no longer "number"$/,
  /^get \/games\/\{id\}\/events query\.after is no longer "string"$/,
  // A hunt never had weapons. It ignored these, and now says so.
  /^post \/hunts\/\{id\}\/shots body\.(weapon|direction) is gone$/,
];

/** Values that only a start can refuse. */
const UNUSABLE = { HOST: "203.0.113.1", DATA_DIR: "package.json/data" };

/** No text is wrong for these, so each is looked for where it has its effect. */
const ON_PAGES = {
  OIDC_NAME: "Harbour ID",
  SITE_NAME: "Harbour Club",
  CONTACT: "Ask the harbour master",
  HOUSE_RULES: "No shouting on deck",
};
const ANY_TEXT = [...Object.keys(ON_PAGES), "BACKUP_DIR", "METRICS_TOKEN"];

const releases = readReleases();
const server = new SiteProcess();
let database;
let today;

beforeAll(async () => {
  database = await freshDatabase();
  Object.assign(server.environment, database.environment);
  await server.start();
  today = {
    openApi: await new Visitor(server.origin).get("/openapi.json"),
    samples: await takeSamples(server.origin),
    flags: flagsOf(PROGRAM),
  };
});

afterAll(async () => {
  await server.stop();
  await database.remove();
});

describe.each(releases)("a program written against $version", (release) => {
  const { documented } = release;

  test("finds no route or field gone or narrowed", () => {
    const broken = narrowings(release.openApi, today.openApi).filter((line) =>
      documented.isBrokenBy(line),
    );
    expect(broken.filter((line) => !MEANT.some((pattern) => pattern.test(line)))).toEqual([]);
  });

  test("finds every socket message and turn-protocol answer, with its documented fields", () => {
    const shown = Object.fromEntries(
      Object.entries(release.samples).map(([name, each]) => [name, documented.partOf(name, each)]),
    );
    expect(missingFrom(today.samples, shown)).toEqual([]);
  });

  test("finds every command and flag", () => {
    const shown = release.flags.filter((flag) => documented.showsFlag(flag));
    expect(today.flags).toEqual(expect.arrayContaining(shown));
  });
});

test.skipIf(POSTGRES_URL)("every setting of every release is still read", async () => {
  const settings = [...new Set(releases.flatMap((release) => release.settings))];
  for (const name of settings.filter((each) => !ANY_TEXT.includes(each))) {
    if (name in UNUSABLE)
      await expect(new SiteProcess({ [name]: UNUSABLE[name] }).start()).rejects.toThrow(name);
    else expect(() => readSettings({ [name]: "nonsense" })).toThrow(name);
  }
  const oidc = {
    OIDC_ISSUER: "http://127.0.0.1:1",
    OIDC_CLIENT_ID: "a",
    OIDC_CLIENT_SECRET: "b",
  };
  const switches = {
    TRUST_PROXY: "true",
    RATE_LIMITS: "off",
    PUBLIC_URL: "https://example.org/",
    METRICS_TOKEN: "token",
  };
  const site = await new SiteProcess({
    ...(await freshDatabase()).environment,
    ...oidc,
    ...ON_PAGES,
    ...switches,
  }).start();
  onTestFinished(() => site.stop());
  const read = (path) => fetch(site.origin + path).then((response) => response.text());
  const pages = (await read("/signin")) + (await read("/about"));
  for (const text of Object.values(ON_PAGES)) expect(pages).toContain(text);
  const headers = { Authorization: "Bearer token" };
  expect((await fetch(`${site.origin}/metrics`, { headers })).status).toBe(200);
  expect(readSettings({ BACKUP_DIR: "elsewhere" }).backups.folder).toMatch(/elsewhere$/);
});
