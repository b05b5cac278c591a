import type { Needs } from "@/lib/server/games";
import { isAgainstComputer, userIdsIn } from "@/lib/server/games/stored-game";
import type { SiteSocket } from "@/lib/server/transport/sockets/messages";
import { Inbox } from "./inbox";
import { serveNotices } from "./messages";
import { Onlookers } from "./onlookers";
import { pushRoutes } from "./push-routes";
import { PushService } from "./push-service";
import { Pusher, type PusherNeeds } from "./pusher";
import { noticeRoutes } from "./routes";

/** Tells people and bots what waits for them: on any page, on a stream, and by push. */
export function startNotices(
  needs: PusherNeeds &
    Needs<"secret" | "settings" | "log" | "pubsub" | "presence" | "gameEvents" | "userHooks">,
) {
  const {
    prisma,
    clock,
    playClock,
    jobs,
    secret,
    settings,
    pubsub,
    presence,
    gameEvents,
    userHooks,
  } = needs;
  const inbox = new Inbox(prisma, clock, jobs, pubsub);
  const onlookers = new Onlookers(presence);
  const pushService = new PushService(secret, settings.pushOrigins, needs);
  const pusher = new Pusher(needs, pushService, onlookers);

  gameEvents.on("committed", (stored) => {
    const isMidBattle = stored.game.phase === "battle" && stored.lastEntry.event.type === "fired";
    const isUntold = isAgainstComputer(stored) && stored.origin !== "tournament";
    if (isMidBattle && isUntold) return;
    // Those who were asked to a table lose their notice as it fills or closes.
    const asked = isMidBattle ? [] : stored.askedIds;
    for (const userId of [...userIdsIn(stored), ...asked])
      inbox.announce(userId, isMidBattle ? stored.id : undefined);
    if (!isUntold) pusher.consider(stored);
  });
  userHooks.push({
    export: async (userId) => ({
      pushSubscriptions: await prisma.pushSubscription.findMany({
        where: { userId },
        select: { endpoint: true, language: true, createdAt: true },
      }),
    }),
    exportGames: (userId) => prisma.$queryRaw`
      SELECT "gameId", "seenPhase" FROM "Seat" LEFT JOIN "SeenNotice" USING ("gameId", seat) WHERE "userId" = ${userId}`,
    erase: (queries, userId) => queries.sentPush.deleteMany({ where: { userId } }),
    merged: (_, heirId) => inbox.announce(heirId),
  });

  return {
    routes: noticeRoutes(prisma, playClock, inbox).route(
      "/",
      pushRoutes(prisma, clock, pushService),
    ),
    serveSocket: (socket: SiteSocket): void => serveNotices(socket, inbox, onlookers, playClock),
    refresh: (userId: string): void => inbox.announce(userId),
    stop: async (): Promise<void> => pushService.stop(),
  };
}
