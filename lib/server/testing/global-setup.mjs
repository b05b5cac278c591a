import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { tsImport } from "tsx/esm/api";

// The tests have a loader for TypeScript, and the process that starts them has none.
const { unpackEmptyDatabase } = await tsImport("../platform/db/empty-database.ts", import.meta.url);

/** Syncing a new database to disk takes a second, so tests copy one that is empty but ready. */
export default async function setup({ provide }) {
  const scratch = mkdtempSync(join(tmpdir(), "battleship-test-"));
  if (!process.env.TEST_DATABASE_URL) await unpackEmptyDatabase(join(scratch, "template"));
  provide("scratch", scratch);
  return () => rmSync(scratch, { recursive: true, force: true });
}
