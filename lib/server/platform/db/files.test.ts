import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { POSTGRES_URL, scratchFolder } from "@/lib/server/testing/databases";
import { withSession } from "./database";
import { unpackEmptyDatabase } from "./empty-database";
import { writeBackup } from "./write-backup";

function newCheckout() {
  const cwd = scratchFolder();
  const git = (...words) => execFileSync("git", words, { cwd, encoding: "utf8" });
  git("init", "--quiet");
  const offered = () => git("ls-files", "--others", "--exclude-standard").match(/.+/g) ?? [];
  return { cwd, offered };
}

describe.skipIf(POSTGRES_URL)("the site's files", () => {
  test("git does not offer a data folder, in any checkout and under any name", async () => {
    const { cwd, offered } = newCheckout();
    await withSession({ dataDir: join(cwd, "docs", "any name") }, async () => {});
    expect(offered()).toEqual([]);
  });

  test("git offers no backup in this checkout, and still offers its source", () => {
    const { cwd, offered } = newCheckout();
    const source = ["CHANGELOG.md", "lib/new.ts", "lib/released/9.0.0/site.backup"];
    const secret = [
      "site.backup",
      "monday.gz",
      "copies/a",
      "docs/a.backup",
      "lib/a.b.part",
      ".env",
    ];
    for (const path of [...source, ...secret].map((each) => join(cwd, each))) {
      fs.mkdirSync(dirname(path), { recursive: true });
      fs.writeFileSync(path, "");
    }
    fs.copyFileSync(".gitignore", join(cwd, ".gitignore"));
    expect(offered()).toEqual([".gitignore", ...source]);
  });

  test.each(["SIGINT", "SIGTERM", "SIGHUP"])("%s leaves no part of a backup", async (signal) => {
    const folder = scratchFolder();
    const script = `
      const { writeBackup } = await import("./lib/server/platform/db/write-backup.ts");
      async function* endless() {
        for (;;) yield await new Promise((resolve) => setTimeout(resolve, 10, "line"));
      }
      await writeBackup((consume) => consume(endless()), process.argv[1]);`;
    const words = ["--import=tsx", "--input-type=module", "-e", script, join(folder, "a.backup")];
    const child = spawn(process.execPath, words);
    onTestFinished(() => child.kill("SIGKILL"));
    await expect.poll(() => fs.readdirSync(folder), { timeout: 120_000 }).toHaveLength(1);
    child.kill(signal);
    expect(await once(child, "exit")).toEqual([null, signal]);
    expect(fs.readdirSync(folder)).toEqual([]);
  });

  test.each([
    ["a first start", unpackEmptyDatabase],
    ["a backup", (path) => writeBackup((consume) => consume(["line"]), path)],
  ])("on Windows, %s waits for a virus scanner to let go", async (_, write) => {
    const folder = scratchFolder();
    const platform = vi.spyOn(process, "platform", "get");
    const rename = vi.spyOn(fs, "renameSync").mockImplementationOnce(() => {
      platform.mockReturnValue("win32");
      throw Object.assign(new Error("operation not permitted"), { code: "EPERM" });
    });
    onTestFinished(() => vi.restoreAllMocks());
    await write(join(folder, "whole"));
    expect([rename.mock.calls.length, fs.readdirSync(folder)]).toEqual([2, ["whole"]]);
  });
});
