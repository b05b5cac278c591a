import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { PACKAGE_ROOT } from "@/lib/server/platform/package-root";

const EXAMPLES = ["bot.mjs", "take_turn.py"];

/** The site serves its example clients, so that a workshop needs no other network. */
export async function readExample(name: string): Promise<string | null> {
  if (!EXAMPLES.includes(name)) return null;
  return readFile(join(PACKAGE_ROOT, "docs", "examples", name), "utf8");
}
