import { expect, test } from "vitest";
import { Documented } from "./documented";
import { readReleases } from "./testing/releases";

const docs = new Documented(
  "GET /games/:id\n{players: [{name}], moments, text, cell}\nbattleship arena --level cadet",
);

test.each([
  ["get /games/{id} is gone", true],
  ["get /games/{id} 200.players.*.name may be null", true],
  ["get /games/{id} query.brandNew is now required", true],
  ["get /games/{id} 200.moments.*.text is gone", true],
  ["get /games/{id} 200.moments.*.cell is gone", false],
  ["get /games/{id} 200.players.*.inner is gone", false],
  ["get /games/{id}/inner is gone", false],
])("whether the docs are broken when %s", (line, isBroken) => {
  expect(docs.isBrokenBy(line)).toBe(isBroken);
});

test("an answer and a flag are held only as far as the docs show them", () => {
  const answer = { players: [{ name: "ada", inner: 1 }, null], inner: { name: "ben" } };
  expect(docs.partOf("/games/a", answer)).toEqual({ players: [{ name: "ada" }, null] });
  const flags = ["arena", "arena --level <", "arena --lev", "layouts"];
  expect(flags.filter((flag) => docs.showsFlag(flag))).toEqual(["arena", "arena --level <"]);
});

test.each(readReleases())("every route that $version was asked is in its docs", (release) => {
  const paths = release.site.answers.map(({ path }) => path.split("?")[0]);
  expect(paths.filter((path) => !release.documented.showsRoute(path))).toEqual([]);
});
