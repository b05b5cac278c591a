import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PGlite } from "@electric-sql/pglite";

/** Initialising an embedded database takes seconds, so tests copy one that is empty but ready. */
export default async function setup({ provide }) {
  const scratch = mkdtempSync(join(tmpdir(), "battleship-test-"));
  if (!process.env.TEST_DATABASE_URL)
    await (await PGlite.create(join(scratch, "template"))).close();
  provide("scratch", scratch);
  return () => rmSync(scratch, { recursive: true, force: true });
}
