import { writeBackup } from "@/lib/server/platform/db/backup";
import { withSession } from "@/lib/server/platform/db/database";
import { restoreBackup } from "@/lib/server/platform/db/restore";
import { type DataFlags, dataSettings, describeData } from "./data-settings";

export async function backup(file: string, flags: DataFlags): Promise<void> {
  const settings = dataSettings(flags, "existing");
  await withSession(settings, (session) => writeBackup(session, file));
  console.log(`Wrote ${file} from ${describeData(settings)}.`);
}

export async function restore(file: string, flags: DataFlags): Promise<void> {
  const settings = dataSettings(flags, "any");
  await withSession(settings, (session) => restoreBackup(session, file));
  console.log(`Restored ${file} into ${describeData(settings)}.`);
}
