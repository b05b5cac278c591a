import { restoreBackup, writeBackup } from "@/lib/server/db/backup";
import { StartError } from "@/lib/server/site/start-error";
import { type DataFlags, withDatabase } from "./with-database";

export function backup(file: string, flags: DataFlags): Promise<void> {
  return withDatabase(flags, "existing", async ({ prisma }, place) => {
    // A mistyped name would otherwise give a backup of nothing.
    if ((await prisma.site.count()) === 0) throw new StartError(`No site has run on ${place}.`);
    await writeBackup(prisma, file);
    console.log(`Wrote ${file} from ${place}.`);
  });
}

export function restore(file: string, flags: DataFlags): Promise<void> {
  return withDatabase(flags, "any", async ({ prisma }, place) => {
    // A process reads the cookie secret once, and a restore replaces it.
    if ((await prisma.process.count({ where: { leaseUntil: { gt: Date.now() } } })) > 0) {
      throw new StartError("A site is running on this database, so stop it first.");
    }
    await restoreBackup(prisma, file);
    console.log(`Restored ${file} into ${place}.`);
  });
}
