import fs from "node:fs";
import { dirname, join } from "node:path";
import { PACKAGE_ROOT } from "../package-root";
import { renameWhenFree } from "./rename-when-free";
import { syncPath } from "./sync-path";

const ARCHIVE = join(PACKAGE_ROOT, "lib/server/platform/db/generated/empty.tar.gz");

/** A kill meanwhile would leave a folder that never opens, so it is made beside its place. */
export async function unpackEmptyDatabase(folder: string): Promise<void> {
  const unfinished = `${folder}.new`;
  fs.rmSync(unfinished, { recursive: true, force: true });
  fs.mkdirSync(unfinished, { mode: 0o700 });
  const { extract } = await import("tar");
  await extract({
    file: ARCHIVE,
    cwd: unfinished,
    strict: true,
    preserveOwner: false,
    // By default it is all unpacked in memory at once, and the process never gives that back.
    maxReadSize: 16_384,
  });
  const contents = fs.readdirSync(unfinished, { recursive: true, encoding: "utf8" });
  for (const path of [...contents, "."]) syncPath(join(unfinished, path));
  await renameWhenFree(unfinished, folder);
  syncPath(dirname(folder));
}
