import { noteBackupIn } from "@/lib/server/features/hosting/host-times";
import { commandRunningSite, readRunningSite } from "@/lib/server/main/host-channel";
import { readInTransaction } from "@/lib/server/platform/db/backup";
import { withSession } from "@/lib/server/platform/db/database";
import { FolderInUse } from "@/lib/server/platform/db/folder-lock";
import { restoreBackup } from "@/lib/server/platform/db/restore";
import { writeBackup } from "@/lib/server/platform/db/write-backup";
import { type DataFlags, dataSettings, describeData } from "./data-settings";

export async function backup(file: string, flags: DataFlags): Promise<void> {
  const settings = dataSettings(flags, "existing");
  try {
    await withSession(settings, async (session) => {
      await writeBackup(readInTransaction(session), file);
      await noteBackupIn(session, Date.now());
    });
  } catch (error) {
    if (!(error instanceof FolderInUse)) throw error;
    await writeBackup(readRunningSite(settings.dataDir), file);
    await commandRunningSite(settings.dataDir, "noteBackup", file);
  }
  console.log(`Wrote ${file} from ${describeData(settings)}.`);
}

export async function restore(file: string, flags: DataFlags): Promise<void> {
  const settings = dataSettings(flags, "any");
  await withSession(settings, (session) => restoreBackup(session, file));
  console.log(`Restored ${file} into ${describeData(settings)}.`);
}
