import { type Identity, identityOf } from "@/lib/protocol/players";
import type { Needs } from "@/lib/server/games";
import { USER_FIELDS, type User } from "@/lib/server/platform/users";
import { Bots } from "./bots";
import { readExample } from "./examples";
import { botRoutes } from "./routes";

export function startBots(
  {
    prisma,
    clock,
    credentials,
    online,
    userHooks,
  }: Needs<"prisma" | "clock" | "credentials" | "online" | "userHooks">,
  erase: (user: User) => Promise<void>,
) {
  const bots = new Bots(prisma, clock, credentials);

  userHooks.push({
    export: async (ownerId) => ({
      bots: await prisma.user.findMany({
        where: { ownerId },
        select: { name: true, createdAt: true },
      }),
    }),
    dependantsOf: (ownerId) => prisma.user.findMany({ where: { ownerId }, select: USER_FIELDS }),
  });

  return {
    routes: botRoutes(bots, online, erase),
    online: (): Identity[] => online.bots().map(identityOf),
    ownedBy: bots.list.bind(bots),
    readExample,
  };
}
