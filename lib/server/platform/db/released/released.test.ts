import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { scratchFolder } from "@/lib/server/testing/databases";
import { sharedSite } from "@/lib/server/testing/test-site";
import { withSession } from "../database";
import { restoreBackup } from "../restore";

// The data beside this file was written by a release, from a throwaway site. Never remake it.

const site = sharedSite();

test("a backup by 0.1.0 restores, and its players, games and matches go on", async () => {
  const file = join(scratchFolder(), "backup.gz");
  writeFileSync(file, gzipSync(readFileSync(new URL("0.1.0.ndjson", import.meta.url))));
  await site.stop();
  await withSession(site.services.settings, (session) => restoreBackup(session, file));
  await site.start();
  const { passwords, accounts } = site.services.accounts.signIn;
  const attempt = { name: "ada", password: "correct horse", address: "here" };
  expect(await passwords.check(attempt)).toMatchObject({ name: "ada" });
  expect(await accounts.forExternal("github", "1", "other")).toMatchObject({ name: "cy" });

  const ben = site.client("t4EuFrGZaYB69UhQN7tK1Ha3RLYjrnXzRit4NKvR");
  const [finished, running] = ["6SEJ23VA", "AMy6TwgJ"];
  expect(await ben.view(finished)).toMatchObject({
    outcome: { winner: 0, reason: "sunk" },
    ratings: [{ rating: 1662 }, { rating: 1338 }],
  });
  expect((await ben.get(`/games/${finished}/export`)).moves).toHaveLength(33);
  await expect
    .poll(() => ben.request("GET", `/games/${finished}/review`), { timeout: 240_000 })
    .toMatchObject({ status: 200, body: { players: [{ hits: 17 }, { hits: 0 }] } });
  expect((await ben.get(`/games/${running}/chat`)).messages[0].text).toBe("Good luck 🚢");
  const { players } = await ben.fire(running, "A1", "B1");
  expect(players[1].shots.map((shot) => shot.result)).toEqual(["hit", "miss"]);

  const turn = {
    gameID: 3115336530240893,
    response: { turnID: 2, hit: false, sunk: null },
    turn: { turnID: 3, move: "A2" },
  };
  const reply = await fetch(`${site.origin}/take_turn`, {
    method: "POST",
    body: JSON.stringify(turn),
  });
  expect((await reply.json()).response).toEqual({ turnID: 3, hit: true, sunk: null });
});
