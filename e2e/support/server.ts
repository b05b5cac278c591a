import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const PROGRAM = fileURLToPath(new URL("../../dist/battleship.js", import.meta.url));

/** A name that the test browser maps to 127.0.0.1, to be a plain HTTP site that is not localhost. */
export const LAN_HOST = "battleship.lan";

export function freshDataDir() {
  const folder = mkdtempSync(join(process.env.E2E_SCRATCH, "data-"));
  cpSync(join(process.env.E2E_SCRATCH, "template"), folder, { recursive: true });
  return folder;
}

/** The production build, as a process of its own on loopback. */
export class Server {
  output = "";

  constructor(environment = {}) {
    this.environment = {
      PATH: process.env.PATH,
      HOST: "127.0.0.1",
      PORT: "0",
      COMPUTER_PAUSE_MS: "0",
      ...environment,
    };
    this.environment.DATA_DIR ??= freshDataDir();
  }

  /** Starting again keeps the port and the data. */
  async start() {
    this.process = spawn(process.execPath, [PROGRAM], { env: this.environment });
    this.exited = once(this.process, "exit");
    this.origin = await new Promise((resolve, reject) => {
      const hear = (chunk) => {
        this.output += chunk;
        const [, origin] = /Local: +(\S+)/.exec(chunk) ?? [];
        if (origin) resolve(origin);
      };
      this.process.stdout.on("data", hear);
      this.process.stderr.on("data", hear);
      this.exited.then(() => reject(new Error(this.output)));
    });
    this.environment.PORT = new URL(this.origin).port;
    return this;
  }

  /** Gives the exit code. */
  async stop(signal = "SIGTERM") {
    this.process.kill(signal);
    const [code] = await this.exited;
    return code;
  }
}
