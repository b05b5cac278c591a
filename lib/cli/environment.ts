import { existsSync, readFileSync } from "node:fs";
import { parseEnv } from "node:util";
import type { Environment } from "@/lib/server/site/settings";

/** The process's own variables, over those of the settings file if there is one. */
export function readEnvironment(file = ".env", own: Environment = process.env): Environment {
  if (!existsSync(file)) return own;
  return { ...parseEnv(new TextDecoder().decode(readFileSync(file))), ...own };
}
