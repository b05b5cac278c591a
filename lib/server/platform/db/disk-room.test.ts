import { execFileSync, spawnSync } from "node:child_process";
import fs from "node:fs";
import { afterEach, describe, expect, test, vi } from "vitest";
import { Client, startBattle } from "@/lib/server/testing/client";
import { freshDatabase, POSTGRES_URL, scratchFolder } from "@/lib/server/testing/databases";
import { siteWithOwnDatabase } from "@/lib/server/testing/test-site";
import { SiteProcess } from "@/scripts/site-process";
import { openDatabase } from "./database";

const leaveFree = (megabytes) =>
  vi.spyOn(fs, "statfsSync").mockReturnValue({ bavail: megabytes, bsize: 2 ** 20 });

describe.skipIf(POSTGRES_URL)("a full disk", () => {
  const site = siteWithOwnDatabase();
  afterEach(() => vi.restoreAllMocks());

  test("refuses moves in plain words, still shows games, and charges nobody's clock", async () => {
    const { id, host, friend } = await startBattle(site, { turnSeconds: 30 });
    const before = await host.fire(id, "A1");
    leaveFree(30);
    await site.running.database.checkRoom();
    const refused = await friend.request("POST", `/games/${id}/shots`, { cells: ["B1"] });
    expect(refused).toMatchObject({ status: 507, body: { error: { code: "disk_full" } } });
    expect(await site.client().refusal("POST", "/guests")).toBe("507 disk_full");
    expect(await host.refusal("POST", "/games", { opponent: "invite" })).toBe("507 disk_full");
    expect(await site.services.isHealthy()).toBe(false);

    site.time.now += 3_600_000;
    expect(await host.view(id)).toEqual(before);
    leaveFree(500);
    await site.running.database.checkRoom();
    expect(await friend.fire(id, "B1")).toMatchObject({
      version: before.version + 1,
      outcome: null,
    });
    // The heartbeat may have been due while the disk was full.
    site.errors.length = 0;
  });

  test("stops a start with one sentence", async () => {
    leaveFree(1);
    await expect(openDatabase({ dataDir: scratchFolder() }, console)).rejects.toThrow(/is full/);
  });

  const canLimitFiles = spawnSync("prlimit", ["--version"]).status === 0;
  test.runIf(canLimitFiles)(
    "that comes without warning ends the process, losing nothing",
    async () => {
      const server = await new SiteProcess((await freshDatabase()).environment).start();
      const { token } = await new Client(server).post("/guests");
      const player = new Client(server, token);
      const { id } = await player.post("/games", { opponent: { computer: "random" }, first: "me" });
      const acknowledged = await player.place(id);

      execFileSync("prlimit", [`--pid=${server.pid}`, "--fsize=0"]);
      await expect(player.fire(id, "A1")).rejects.toThrow();
      expect(await server.exitCode()).toBe(1);
      expect(server.output).toContain("Make room and start again.");
      await server.start();
      expect(await player.view(id)).toEqual(acknowledged);
      await server.stop();
    },
  );
});
