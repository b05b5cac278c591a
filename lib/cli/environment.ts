import { existsSync, readFileSync } from "node:fs";
import { parse } from "dotenv";
import type { Environment } from "@/lib/server/platform/settings";

/** The process's own variables, over those of the settings file if there is one. */
export function readEnvironment(file = ".env", own: Environment = process.env): Environment {
  if (!existsSync(file)) return own;
  // Node 20's own parser drops the setting after a line that holds only spaces.
  return { ...parse(new TextDecoder().decode(readFileSync(file))), ...own };
}
