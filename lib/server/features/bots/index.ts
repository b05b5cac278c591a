import { type Identity, identityOf } from "@/lib/protocol/players";
import type { Needs } from "@/lib/server/games";
import { findableAmong } from "@/lib/server/platform/contact";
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
        select: { name: true, createdAt: true, plays: true },
      }),
    }),
    dependantsOf: (ownerId) => prisma.user.findMany({ where: { ownerId }, select: USER_FIELDS }),
  });

  async function onlineFor(viewerId: string | null): Promise<Identity[]> {
    const all = await online.bots();
    const findable = await findableAmong(prisma, viewerId, all);
    return all.filter((bot) => findable.has(bot.id)).map(identityOf);
  }

  return {
    routes: botRoutes(bots, onlineFor, erase),
    onlineFor,
    ownedBy: bots.list.bind(bots),
    readExample,
  };
}
