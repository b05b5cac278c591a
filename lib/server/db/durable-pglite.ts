import fs from "node:fs";
import { dirname, join } from "node:path";
import { PGlite } from "@electric-sql/pglite";

// PGlite never syncs to disk by itself. This file makes it, by way of its internals, which is
// why its version is pinned and a test checks that a commit reaches fsync.

const START_PARAMS = [
  ...PGlite.defaultStartParams.filter((param) => param !== "-F"),
  ...["-c", "wal_sync_method=fsync"],
  // Checkpoints as the log grows, which keeps it small and recovery short.
  ...["-c", "max_wal_size=128MB", "-c", "min_wal_size=48MB"],
  // The system caches the files too, and WebAssembly never gives memory back.
  ...["-c", "shared_buffers=48MB"],
];

/** Every commit waits while a new log file is filled with zeros, so the files are small. */
const INIT_PARAMS = ["--wal-segsize=1"];

interface EmscriptenStream {
  /** The real file's descriptor. Folders have none. */
  readonly nfd?: number;
}

interface EmscriptenNode {
  readonly stream_ops: { fsync?: (stream: EmscriptenStream) => number };
}

export async function openDurablePGlite(folder: string): Promise<PGlite> {
  if (!fs.existsSync(folder)) await initialise(folder);
  const pglite = await PGlite.create({ dataDir: folder, startParams: START_PARAMS });
  const { node } = pglite.Module.FS.lookupPath("/pglite/data/PG_VERSION", {});
  (node as unknown as EmscriptenNode).stream_ops.fsync = ({ nfd }) => {
    if (nfd !== undefined) fs.fsyncSync(nfd);
    return 0;
  };
  // PGlite would spin for ever after PostgreSQL panics. This ends the thread.
  Object.assign(pglite.Module, { onAbort: () => process.exit(1) });
  return pglite;
}

/** A kill during initialisation leaves a folder that never opens, so it is made beside its place. */
async function initialise(folder: string): Promise<void> {
  const unfinished = `${folder}.new`;
  fs.rmSync(unfinished, { recursive: true, force: true });
  const pglite = await PGlite.create({ dataDir: unfinished, initDbStartParams: INIT_PARAMS });
  await pglite.close();
  const contents = fs.readdirSync(unfinished, { recursive: true, encoding: "utf8" });
  for (const path of [...contents, "."]) syncPath(join(unfinished, path));
  fs.renameSync(unfinished, folder);
  syncPath(dirname(folder));
}

function syncPath(path: string): void {
  const isFolder = fs.statSync(path).isDirectory();
  if (isFolder && process.platform === "win32") return;
  const descriptor = fs.openSync(path, isFolder ? "r" : "r+");
  try {
    fs.fsyncSync(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}
