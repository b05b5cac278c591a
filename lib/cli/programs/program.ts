import { type ChildProcessByStdio, spawn, spawnSync } from "node:child_process";
import type { Readable, Writable } from "node:stream";
import { setTimeout as pause } from "node:timers/promises";
import { onExit } from "signal-exit";
import split from "split2";

const ON_WINDOWS = process.platform === "win32";
const LONGEST_LINE = 16 * 1024;
/** How long a program has to end by itself once its input is closed. */
const GRACE_MS = 1_000;
/** What a shell exits with when it cannot run a command: sh's two, and cmd's. */
const NOT_RUN = [126, 127, 9009];

/** Says what a program did wrong, in words that follow its name. */
export class ProgramFault extends Error {}

export interface ProgramFlags {
  readonly program: string;
  /** In seconds, for each answer. */
  readonly timeout: number;
}

/** Somebody's program, which is sent one line and answers with one. After a fault it answers no more. */
export class Program {
  /** The last line that it was sent. */
  lastRequest = "";
  readonly #child: ChildProcessByStdio<Writable, Readable, null>;
  readonly #ended: Promise<unknown>;
  readonly #stopGuarding = onExit(() => this.#kill());
  readonly #deadline: NodeJS.Timeout;
  #asking: { resolve(line: string): void; reject(fault: ProgramFault): void } | null = null;
  #fault: ProgramFault | null = null;
  #isLate = false;

  constructor(private readonly flags: ProgramFlags) {
    // The shell reads the command, so it is quoted as at that system's prompt.
    this.#child = spawn(flags.program, {
      shell: true,
      // Its own process group, so that whatever it starts can be ended with it.
      detached: !ON_WINDOWS,
      stdio: ["pipe", "pipe", "inherit"],
      env: { ...process.env, BATTLESHIP_TOKEN: undefined },
    });
    this.#deadline = setTimeout(
      () => this.#asking && void this.#timeOut(),
      flags.timeout * 1000,
    ).unref();
    const lines = this.#child.stdout.pipe(split({ maxLength: LONGEST_LINE }));
    // `trim` also takes off the mark that some Windows programs begin with.
    lines.on("data", (line: string) => line.trim() && this.#hear(line.trim()));
    lines.on("error", () => this.#fail("printed more than 16 kB without a line break."));
    // A write to a program that has ended fails, and its exit says why.
    this.#child.stdin.on("error", () => {});
    this.#child.on("error", ({ message }) => this.#fail(`could not be started: ${message}.`));
    this.#child.on("exit", () => this.#kill());
    this.#ended = new Promise((resolve) => this.#child.on("close", resolve)).then(
      () => this.#isLate || this.#fail(this.#howItEnded()),
    );
  }

  /** One at a time. */
  ask(line: string): Promise<string> {
    this.lastRequest = line;
    if (this.#fault) return Promise.reject(this.#fault);
    this.#deadline.refresh();
    this.#child.stdin.write(`${line}\n`);
    return new Promise((resolve, reject) => {
      this.#asking = { resolve, reject };
    });
  }

  async close(): Promise<void> {
    clearTimeout(this.#deadline);
    this.#child.stdin.end();
    await Promise.race([this.#ended, pause(GRACE_MS, null, { ref: false })]);
    this.#kill();
    this.#child.stdout.destroy();
    this.#stopGuarding();
  }

  #hear(line: string): void {
    if (this.#isLate) {
      this.#fail(
        `answered only after its input was closed, ${this.flags.timeout} s later. Either it does not flush its output after each answer and its line break, as print(answer, flush=True) does in Python, or it is slow and needs a higher --timeout.`,
      );
    } else if (this.#asking) {
      this.#asking.resolve(line);
      this.#asking = null;
    } else {
      this.#fail(`printed a second line, ${quoted(line)}. ${ONLY_ANSWERS}`);
    }
  }

  /** A program that does not flush gives up its answer as it ends, and a slow one does not. */
  async #timeOut(): Promise<void> {
    this.#isLate = true;
    await this.close();
    this.#fail(
      `gave no answer within ${this.flags.timeout} s. If it is only slow, raise --timeout. It must read a line at a time, and flush its output after each answer.`,
    );
  }

  #howItEnded(): string {
    const { exitCode, signalCode } = this.#child;
    if (exitCode === 0)
      return "ended without answering. It must go on reading lines until its input ends.";
    if (NOT_RUN.includes(exitCode ?? 0))
      return `could not be started (exit code ${exitCode}). Try the command by itself, in this folder.`;
    return `crashed with ${signalCode ?? `exit code ${exitCode}`}. Anything that it wrote to standard error is above.`;
  }

  #fail(cause: string): void {
    this.#fault ??= new ProgramFault(cause);
    this.#asking?.reject(this.#fault);
    this.#asking = null;
  }

  #kill(): void {
    const { pid, exitCode } = this.#child;
    if (pid === undefined) return;
    if (ON_WINDOWS) {
      if (exitCode === null) spawnSync("taskkill", ["/pid", `${pid}`, "/t", "/f"]);
      return;
    }
    try {
      process.kill(-pid, "SIGKILL");
    } catch {
      // The whole group has ended.
    }
  }
}

export const ONLY_ANSWERS =
  "Standard output is for one answer to each line, so print anything else to standard error.";

export function quoted(line: string): string {
  return JSON.stringify(line.length > 200 ? `${line.slice(0, 200)}…` : line).replaceAll('\\"', '"');
}
