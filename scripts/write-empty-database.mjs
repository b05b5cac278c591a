// Making a database takes 700 MB and several seconds, so it is done once here, and not on a host's server.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { create } from "tar";

const dataDir = mkdtempSync(join(tmpdir(), "battleship-empty-"));
// Every commit waits while a new log file is filled with zeros, so the files are small.
await (await PGlite.create({ dataDir, initDbStartParams: ["--wal-segsize=1"] })).close();
const file = "lib/server/platform/db/generated/empty.tar.gz";
await create({ file, cwd: dataDir, gzip: true, portable: true }, ["."]);
rmSync(dataDir, { recursive: true });
