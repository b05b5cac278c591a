import { cpSync, mkdtempSync } from "node:fs";
import { join } from "node:path";
import { SiteProcess } from "../../scripts/site-process";

export { PROGRAM } from "../../scripts/site-process";

/** A name that the test browser maps to 127.0.0.1, to be a plain HTTP site that is not localhost. */
export const LAN_HOST = "battleship.lan";

/** A site whose data folder is a copy of an empty one, unless the settings name another. */
export class Server extends SiteProcess {
  constructor(environment = {}) {
    super(environment);
    if (environment.DATA_DIR) return;
    this.environment.DATA_DIR = mkdtempSync(join(process.env.E2E_SCRATCH, "data-"));
    cpSync(join(process.env.E2E_SCRATCH, "template"), this.environment.DATA_DIR, {
      recursive: true,
    });
  }
}
