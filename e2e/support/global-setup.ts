import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Server } from "./server";

/** One first start, whose data folder the tests' servers copy to save seconds each. */
export default async function setup() {
  const scratch = mkdtempSync(join(tmpdir(), "battleship-e2e-"));
  const first = await new Server({ DATA_DIR: join(scratch, "template") }).start();
  await first.stop();
  process.env.E2E_SCRATCH = scratch;
  return () => rmSync(scratch, { recursive: true, force: true });
}
