import { Credentials } from "@/lib/server/auth/credentials";
import { Passwords } from "@/lib/server/auth/passwords";
import { openDatabase } from "@/lib/server/db/database";
import { Profiles } from "@/lib/server/profiles/profiles";
import { createLog } from "@/lib/server/site/log";
import { StartError } from "@/lib/server/site/start-error";
import { type DataFlags, dataSettings } from "./data-settings";

/** For a player who has lost both password and code. The host never learns the new password. */
export async function recover(name: string, flags: DataFlags): Promise<void> {
  const { prisma, close } = await openDatabase(dataSettings(flags, "existing"), createLog());
  try {
    const user = (await new Profiles(prisma).find(name))?.user;
    if (user?.kind !== "account") throw new StartError(`There is no account named "${name}".`);
    const passwords = new Passwords(prisma, new Credentials(prisma, Date.now, ""));
    const code = await passwords.issueRecoveryCode(user.id);
    console.log(`${user.name} can set a new password at /recover with this code: ${code}`);
  } finally {
    await close();
  }
}
