import { PGlite } from "@electric-sql/pglite";
import { NodeFS } from "@electric-sql/pglite/nodefs";
import { syncDescriptor } from "./sync-path";

// PGlite never syncs to disk by itself. This file makes it, by way of its internals, which is
// why its version is pinned and a test checks that a commit reaches fsync.

const START_PARAMS = [
  ...PGlite.defaultStartParams.filter((param) => param !== "-F"),
  ...["-c", "wal_sync_method=fsync"],
  // Checkpoints as the log grows, which keeps it small and recovery short.
  ...["-c", "max_wal_size=128MB", "-c", "min_wal_size=48MB"],
  // The system caches the files too, and WebAssembly never gives memory back.
  ...["-c", "shared_buffers=24MB"],
  // Games wait while a table is analysed, so the sample is a tenth of the usual.
  ...["-c", "default_statistics_target=10"],
];

interface EmscriptenFiles {
  readonly NODEFS: { readonly stream_ops: { fsync?: (stream: { nfd?: number }) => number } };
}

type Setup = Parameters<NodeFS["init"]>;

/** Syncs from before PostgreSQL starts, since recovery after a kill writes too. */
class SyncingFiles extends NodeFS {
  constructor(
    folder: string,
    private readonly stop: (reason: string | null) => never,
  ) {
    super(folder);
  }

  override init(pglite: Setup[0], options: Setup[1]): ReturnType<NodeFS["init"]> {
    const addSync = (module: unknown): void => {
      (module as EmscriptenFiles).NODEFS.stream_ops.fsync = ({ nfd }) => this.#sync(nfd);
    };
    const preRun = [...(options.preRun ?? []), addSync];
    // PGlite would spin for ever after PostgreSQL panics.
    return super.init(pglite, { ...options, preRun, onAbort: () => this.stop(null) });
  }

  /** An error thrown through PostgreSQL would leave it running, and storing nothing. */
  #sync(descriptor: number | undefined): number {
    try {
      if (descriptor !== undefined) syncDescriptor(descriptor);
      return 0;
    } catch (error) {
      return this.stop(`${error}`);
    }
  }
}

/** `stop` is called when the database can no longer be trusted, and must end the thread. */
export function openDurablePGlite(
  folder: string,
  stop: (reason: string | null) => never,
): Promise<PGlite> {
  return PGlite.create({ fs: new SyncingFiles(folder, stop), startParams: START_PARAMS });
}
