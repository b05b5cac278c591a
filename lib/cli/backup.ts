import { restoreBackup, writeBackup } from "@/lib/server/db/backup";
import { StartError } from "@/lib/server/site/start-error";
import { type DataFlags, withDatabase } from "./with-database";

export function backup(file: string, flags: DataFlags): Promise<void> {
  return withDatabase(flags, async ({ prisma }) => {
    // A mistyped folder would otherwise give a backup of nothing.
    if ((await prisma.site.count()) === 0)
      throw new StartError("No site has ever run on this data.");
    await writeBackup(prisma, file);
    console.log(`Wrote ${file}.`);
  });
}

export function restore(file: string, flags: DataFlags): Promise<void> {
  return withDatabase(flags, async ({ prisma }) => {
    await restoreBackup(prisma, file);
    console.log(`Restored ${file}.`);
  });
}
