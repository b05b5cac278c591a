import { writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readSettings } from "@/lib/server/platform/settings";
import { scratchFolder } from "@/lib/server/testing/databases";
import { readEnvironment } from "./environment";
import { whyNotThisNode } from "./node-version.mjs";

test("a settings file is read below the real environment, as Windows saves it too", () => {
  const file = join(scratchFolder(), ".env");
  writeFileSync(
    file,
    '\ufeffDATA_DIR=~/games\r\n\r\n# Ours\r\nexport PORT=1\r\nOIDC_NAME="A b"\r\n  \r\nCLAIM_SECONDS = 5\r\n',
  );
  expect(readSettings(readEnvironment(file, { PORT: "2" }))).toMatchObject({
    dataDir: join(homedir(), "games"),
    port: 2,
    claimMs: 5_000,
  });
  expect(readEnvironment(`${file}.missing`, { PORT: "2" })).toEqual({ PORT: "2" });
});

test("only the versions of Node that Prisma runs on are admitted", () => {
  const versions = [
    "18.20.0",
    "20.18.3",
    "20.19.0",
    "21.7.3",
    "22.11.0",
    "22.12.0",
    "23.11.0",
    "24.0.0",
  ];
  expect(versions.filter((version) => !whyNotThisNode(version))).toEqual([
    "20.19.0",
    "22.12.0",
    "24.0.0",
  ]);
});
