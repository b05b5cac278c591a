import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";

export const PROGRAM = fileURLToPath(new URL("../dist/battleship.js", import.meta.url));

/** The production build, as a process of its own on loopback. */
export class SiteProcess {
  readonly environment: Record<string, string | undefined>;
  output = "";
  origin = "";
  #child: ChildProcess | undefined;
  #exited: Promise<unknown[]> = Promise.resolve([null]);

  constructor(
    environment: Record<string, string | undefined> = {},
    private readonly command: readonly string[] = [PROGRAM],
    private readonly cwd?: string,
    private readonly runner = process.execPath,
  ) {
    const defaults = {
      PATH: process.env.PATH,
      HOST: "127.0.0.1",
      // A developer's own .env file must not lead a test to their database.
      DATABASE_URL: "",
      PUBLIC_URL: "",
      PORT: "0",
      COMPUTER_PAUSE_MS: "0",
    };
    this.environment = { ...defaults, ...environment };
  }

  get pid(): number | undefined {
    return this.#child?.pid;
  }

  /** Starting again keeps the port and the data. */
  async start(): Promise<this> {
    const child = spawn(this.runner, this.command, {
      cwd: this.cwd,
      env: this.environment as NodeJS.ProcessEnv,
    });
    this.#child = child;
    this.#exited = once(child, "close");
    this.origin = await new Promise((resolve, reject) => {
      const hear = (chunk: Buffer): void => {
        this.output += chunk;
        const [, origin] = /Local: +(\S+)/.exec(`${chunk}`) ?? [];
        if (origin) resolve(origin);
      };
      child.stdout.on("data", hear);
      child.stderr.on("data", hear);
      child.on("close", () => reject(new Error(this.output)));
    });
    this.environment.PORT = new URL(this.origin).port;
    return this;
  }

  signal(signal: NodeJS.Signals): void {
    this.#child?.kill(signal);
  }

  /** Gives the exit code. */
  stop(signal: NodeJS.Signals = "SIGTERM"): Promise<unknown> {
    this.signal(signal);
    return this.exitCode();
  }

  async exitCode(): Promise<unknown> {
    const [code] = await this.#exited;
    return code;
  }
}
