import { expect, test } from "vitest";
import { checkSite } from "./check-site";
import { SiteProcess } from "./site-process";

/** A site that takes no notice of SIGTERM, and treats every request like this. */
const siteThat = (answers) => `
  process.on("SIGTERM", () => {});
  const server = require("node:http").createServer((_, response) => { ${answers} });
  server.listen(0, "127.0.0.1", () => console.log("Local: http://127.0.0.1:" + server.address().port));`;

test.each([
  ["never gets ready", "setInterval(() => {}, 1000)", /did not end/, 500],
  ["never answers", siteThat(""), /did not end/, 2_000],
  ["dies at the first request", siteThat("process.exit(1)"), /fetch failed/],
  [
    "says to try again for ever",
    siteThat(`response.writeHead(503).end('{"error": {"code": "unavailable"}}')`),
    /unavailable/,
  ],
])("the check of a site that %s fails, and leaves no process", async (_, script, why, limitMs) => {
  const site = new SiteProcess({}, ["-e", script]);
  await expect(checkSite(site, { limitMs })).rejects.toThrow(why);
  await site.exitCode();
  expect(() => process.kill(site.pid, 0)).toThrow(/ESRCH/);
});
