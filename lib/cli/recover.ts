import { Credentials } from "@/lib/server/auth/credentials";
import { Passwords } from "@/lib/server/auth/passwords";
import { Profiles } from "@/lib/server/profiles/profiles";
import { StartError } from "@/lib/server/site/start-error";
import { type DataFlags, withDatabase } from "./with-database";

/** For a player who has lost both password and code. The host never learns the new password. */
export function recover(name: string, flags: DataFlags): Promise<void> {
  return withDatabase(flags, "existing", async ({ prisma }) => {
    const user = (await new Profiles(prisma).find(name))?.user;
    if (user?.kind !== "account") throw new StartError(`There is no account named "${name}".`);
    const passwords = new Passwords(prisma, new Credentials(prisma, Date.now, ""));
    const code = await passwords.issueRecoveryCode(user.id);
    console.log(`${user.name} can set a new password at /recover with this code: ${code}`);
  });
}
