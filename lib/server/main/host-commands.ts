import { issueRecoveryCode } from "@/lib/server/features/accounts/passwords";
import { noteBackup } from "@/lib/server/features/hosting/host-times";
import { makeInvitation } from "@/lib/server/features/invitations/invitations";
import { invitationPath } from "@/lib/server/features/invitations/protocol";
import { originOf, shareAddress } from "@/lib/server/platform/addresses";
import type { Prisma } from "@/lib/server/platform/db/database";
import type { Settings } from "@/lib/server/platform/settings";
import { StartError } from "@/lib/server/platform/start-error";
import type { User } from "@/lib/server/platform/users";
import { findAccount } from "@/lib/server/platform/users";

/** What the host can do from a terminal. Each gives the line to print. */
export const HOST_COMMANDS = {
  /** The host never learns the new password. */
  async recover(prisma: Prisma, name: string): Promise<string> {
    const user = await requireAccount(prisma, name);
    const code = await issueRecoveryCode(prisma, user.id);
    return `${user.name} can set a new password at /recover with this code: ${code}`;
  },

  async addAdmin(prisma: Prisma, name: string): Promise<string> {
    const { id, name: exactName } = await requireAccount(prisma, name);
    await prisma.user.update({
      where: { id },
      data: { isAdmin: true, banReason: null, mutedUntil: null },
    });
    return `${exactName} is an admin, and can open /admin.`;
  },

  async removeAdmin(prisma: Prisma, name: string): Promise<string> {
    const { id, name: exactName } = await requireAccount(prisma, name);
    await prisma.user.update({ where: { id }, data: { isAdmin: false } });
    return `${exactName} is not an admin.`;
  },

  async invite(prisma: Prisma, _: string, settings: Settings): Promise<string> {
    const { code } = await makeInvitation(prisma, Date.now());
    return (
      shareAddress(settings, originOf("localhost", settings.port)).origin + invitationPath(code)
    );
  },

  async noteBackup(prisma: Prisma, file: string): Promise<string> {
    await noteBackup(prisma, Date.now());
    return file;
  },
};

export type HostCommand = keyof typeof HOST_COMMANDS;

async function requireAccount(prisma: Prisma, name: string): Promise<User> {
  const user = await findAccount(prisma, name);
  if (!user) throw new StartError(`There is no account named "${name}".`);
  return user;
}
