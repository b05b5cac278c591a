import { describe, expect, test } from "vitest";
import { normaliseForwardedHeaders } from "@/lib/server/transport/http/origin";
import { shareAddress } from "./addresses";
import { readSettings } from "./settings";

test("no setting is required, and an empty one counts as unset", () => {
  expect(readSettings({ PORT: "", PUBLIC_URL: " " })).toMatchObject({
    port: 3000,
    publicUrl: undefined,
    proxies: undefined,
    claimMs: 30_000,
  });
});

test.each([
  [{ PORT: "eighty" }, 'PORT must be a whole number from 0 to 65535, not "eighty".'],
  [{ PORT: "70000" }, 'PORT must be a whole number from 0 to 65535, not "70000".'],
  [{ GITHUB_ID: "id" }, "GITHUB_SECRET must be set along with GITHUB_ID."],
  [
    { TRUST_PROXY: "maybe" },
    'TRUST_PROXY must be true, false, a number of proxies up to 10, or their addresses, not "maybe".',
  ],
  [{ TRUST_PROXY: "10.0.0.0/33" }, "TRUST_PROXY must be"],
  [{ PUBLIC_URL: "example.org" }, "PUBLIC_URL must be an address such as https://"],
  [{ PUBLIC_URL: "https://example.org/play" }, "PUBLIC_URL must be an address with no path"],
  [{ DATABASE_URL: "mysql://me:secret@db" }, /^DATABASE_URL must be a postgresql:\/\/ address\.$/],
])("%j gets one sentence", (environment, sentence) => {
  expect(() => readSettings(environment)).toThrow(sentence);
});

describe("the address in a shared link", () => {
  const card = (address) => [{ family: "IPv4", internal: address === "127.0.0.1", address }];
  const home = { lo: card("127.0.0.1"), docker0: card("172.17.0.1"), wlan0: card("192.168.1.7") };
  const local = "http://localhost:3000";

  test.each([
    [{ PUBLIC_URL: "https://play.example.org/" }, local, home, "https://play.example.org internet"],
    [{}, local, home, "http://192.168.1.7:3000 network"],
    [{}, "http://[::1]:3000", home, "http://192.168.1.7:3000 network"],
    [{}, "http://laptop.local:3000", home, "http://laptop.local:3000 network"],
    [{}, "https://play.example.org", home, "https://play.example.org internet"],
    [{}, local, { lo: home.lo }, `${local} device`],
    [{ HOST: "127.0.0.1" }, local, home, `${local} device`],
  ])("with %j, visited at %s", (environment, visited, interfaces, expected) => {
    const { origin, reach } = shareAddress(readSettings(environment), visited, interfaces);
    expect(`${origin} ${reach}`).toBe(expected);
  });
});

test.each([
  ["", "127.0.0.1", "http inner:3000 127.0.0.1"],
  ["false", "127.0.0.1", "http inner:3000 127.0.0.1"],
  ["1", "127.0.0.1", "https outer.example 203.0.113.9"],
  ["true", "::ffff:127.0.0.1", "https outer.example 203.0.113.9"],
  ["2", "::1", "https outer.example 198.51.100.1"],
  ["true", "192.0.2.7", "http inner:3000 192.0.2.7"],
  ["true", "::ffff:192.168.1.7", "http inner:3000 192.168.1.7"],
  ["10.0.0.5", "::ffff:10.0.0.5", "https outer.example 203.0.113.9"],
  ["10.0.0.5", "10.0.0.6", "http inner:3000 10.0.0.6"],
  ["2, 10.0.0.0/24, fd00::/8", "fd00::1", "https outer.example 198.51.100.1"],
])(
  "with TRUST_PROXY=%s, forwarded headers from %s give %s",
  (TRUST_PROXY, remoteAddress, expected) => {
    const headers = {
      host: "inner:3000",
      "x-forwarded-host": "outer.example",
      "x-forwarded-proto": "https",
      "x-forwarded-for": "198.51.100.1, 203.0.113.9",
    };
    normaliseForwardedHeaders(
      { headers, socket: { remoteAddress } },
      readSettings({ TRUST_PROXY }),
    );
    expect(["proto", "host", "for"].map((name) => headers[`x-forwarded-${name}`]).join(" ")).toBe(
      expected,
    );
  },
);

test.each([
  ["203.0.113.9:51234", "203.0.113.9"],
  ["::ffff:203.0.113.9", "203.0.113.9"],
  ["[2001:DB8:0:1:aaaa::1]:443", "2001:db8:0:1::/64"],
  ["2001:db8:0:1::2", "2001:db8:0:1::/64"],
  ["anything", "127.0.0.1"],
])("a visitor forwarded as %s is counted as %s", (forwarded, counted) => {
  const headers = { "x-forwarded-for": forwarded };
  normaliseForwardedHeaders(
    { headers, socket: { remoteAddress: "127.0.0.1" } },
    readSettings({ TRUST_PROXY: "true" }),
  );
  expect(headers["x-forwarded-for"]).toBe(counted);
});
