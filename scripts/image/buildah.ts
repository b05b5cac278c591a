import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { scratchFolder } from "../scratch-folder";

const store = scratchFolder();

/** A store of its own that goes with this process, and needs nothing of the kernel. */
export const STORE_FLAGS = [
  ...["--root", join(store, "images"), "--runroot", join(store, "run")],
  ...["--storage-driver", "vfs"],
];

/** Runs a command in an image with no container engine, on this machine's own network. */
export const NO_ENGINE = "--isolation=chroot";

const LONGEST_STEP_MS = 60 * 60_000;

function run(words: readonly string[], output: "pipe" | "inherit"): Buffer | null {
  return execFileSync("buildah", [...STORE_FLAGS, ...words], {
    stdio: ["ignore", output, "inherit"],
    timeout: LONGEST_STEP_MS,
  });
}

/** Gives what it prints. */
export function buildah(...words: string[]): string {
  return `${run(words, "pipe")}`.trim();
}

/** Docker's format keeps the health check. */
export function build(...words: string[]): void {
  run(["build", NO_ENGINE, "--format=docker", ...words], "inherit");
}
