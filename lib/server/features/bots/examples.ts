import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { PACKAGE_ROOT } from "@/lib/server/platform/package-root";

const EXAMPLES = ["bot.mjs", "take_turn.py", "hunter.py", "hunter.mjs"];
const GUIDE = "programs.md";

/** The site serves its examples and their guide, so that a workshop needs no other network. */
export async function readExample(name: string): Promise<string | null> {
  if (name === GUIDE) return readFile(join(PACKAGE_ROOT, "docs", name), "utf8");
  return EXAMPLES.includes(name)
    ? readFile(join(PACKAGE_ROOT, "docs", "examples", name), "utf8")
    : null;
}
