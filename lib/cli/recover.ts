import { issueRecoveryCode } from "@/lib/server/features/accounts/passwords";
import { Profiles } from "@/lib/server/features/profiles/profiles";
import { openDatabase } from "@/lib/server/platform/db/database";
import { createLog } from "@/lib/server/platform/log";
import { StartError } from "@/lib/server/platform/start-error";
import { type DataFlags, dataSettings } from "./data-settings";

/** For a player who has lost both password and code. The host never learns the new password. */
export async function recover(name: string, flags: DataFlags): Promise<void> {
  const { prisma, close } = await openDatabase(dataSettings(flags, "existing"), createLog());
  try {
    const user = (await new Profiles(prisma).find(name))?.user;
    if (user?.kind !== "account") throw new StartError(`There is no account named "${name}".`);
    const code = await issueRecoveryCode(prisma, user.id);
    console.log(`${user.name} can set a new password at /recover with this code: ${code}`);
  } finally {
    await close();
  }
}
