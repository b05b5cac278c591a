import { expect, test } from "vitest";
import { missingFrom, narrowings } from "./narrowing";
import { readReleases } from "./testing/releases";

const [{ openApi }] = readReleases();
const bodyOf = (document, path) =>
  document.paths[path].post.requestBody.content["application/json"].schema;

test.each([
  ["get /bots is gone", (api) => delete api.paths["/bots"]],
  ["get /bots needs a sign-in", (api) => api.paths["/bots"].get.security.shift()],
  ["get /games query.page is gone", (api) => api.paths["/games"].get.parameters.pop()],
  [
    "post /games body.listed is now required",
    (api) => bodyOf(api, "/games").required.push("listed"),
  ],
  [
    "post /games body.first has another const",
    (api) => bodyOf(api, "/games").properties.first.enum.pop(),
  ],
  [
    "post /guests body.name has another maxLength",
    (api) => bodyOf(api, "/guests").properties.name.maxLength--,
  ],
  [
    "get /games/{id} 200.studied is gone",
    (api) => delete api.components.schemas.View.properties.studied,
  ],
  ["get /games/{id} 200.id is now optional", (api) => api.components.schemas.View.required.shift()],
  [
    "get /games/{id} 200.id may be null",
    (api) => Object.assign(api.components.schemas.View.properties.id, { type: ["string", "null"] }),
  ],
])("it finds that %s", (line, narrow) => {
  const changed = structuredClone(openApi);
  narrow(changed);
  expect(narrowings(openApi, changed)).toContain(line);
});

test("more fields, values and room are no narrowing", () => {
  const changed = structuredClone(openApi);
  changed.components.schemas.View.properties.extra = { type: "string" };
  bodyOf(changed, "/games").properties.first.enum.push("loser");
  bodyOf(changed, "/guests").properties.name.maxLength++;
  expect(narrowings(openApi, changed)).toEqual([]);
});

test("a message's lost or retyped field is found", () => {
  expect(missingFrom({ a: [{ b: "1" }], d: 1 }, { a: [{ b: 1 }], c: null })).toEqual([
    ".a.0.b is no longer number",
    ".c is gone",
  ]);
});
