import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { BACKUP_FORMAT } from "@/lib/server/platform/db/backup-file";
import { scratchFolder } from "@/lib/server/testing/databases";
import { DailyBackups } from "./daily-backups";

/** A site that keeps three backups, in a folder that has some already. */
function keepingThree(...dates) {
  const folder = scratchFolder();
  for (const date of dates) writeFileSync(join(folder, `daily-${date}.backup`), "");
  const site = { now: 0, written: 0, isBroken: false };
  const needs = {
    prisma: { $queryRawUnsafe: async () => [] },
    clock: () => site.now,
    log: { info() {}, error() {} },
    async readLive(consume) {
      if (site.isBroken) throw new Error("Broken");
      site.written++;
      await consume([`${JSON.stringify({ format: BACKUP_FORMAT, migration: "1" })}\n`]);
    },
  };
  const backups = new DailyBackups(needs, folder, 3);
  /** Gives the dates that are kept afterwards. */
  site.runOn = async (...days) => {
    for (const day of days) {
      site.now = Date.parse(day);
      await backups.makeIfDue();
    }
    return readdirSync(folder)
      .flatMap((file) => file.match(/\d{4}-\d\d-\d\d/) ?? [])
      .sort();
  };
  return site;
}

test("backups that are found with future dates stay, and take no other's place", async () => {
  const site = keepingThree("2030-01-01", "2030-01-02", "2030-01-03", "2040-01-01", "2040-01-02");
  expect(await site.runOn("2030-01-04")).toEqual([
    ...["2030-01-02", "2030-01-03", "2030-01-04"],
    ...["2040-01-01", "2040-01-02"],
  ]);
});

test.each(["2040", "2001"])("after days in %s, the last three written are kept", async (year) => {
  const site = keepingThree();
  const spell = [`${year}-01-01`, `${year}-01-02`];
  const kept = await site.runOn("2030-01-01", "2030-01-02", ...spell, "2030-01-05");
  expect(kept).toEqual([...spell, "2030-01-05"].sort());
  expect(await site.runOn("2030-01-06")).toEqual([spell[1], "2030-01-05", "2030-01-06"].sort());
});

test("a date that the clock showed too early gets a fresh backup when it comes, and only one", async () => {
  const site = keepingThree();
  await site.runOn("2030-01-02", "2030-01-01", "2030-01-02", "2030-01-02");
  expect(site.written).toBe(3);
});

test("a failure while the clock was ahead does not stop backups once it is right", async () => {
  const site = Object.assign(keepingThree(), { isBroken: true });
  await site.runOn("2040-01-01");
  site.isBroken = false;
  expect(await site.runOn("2030-01-01")).toEqual(["2030-01-01"]);
});
