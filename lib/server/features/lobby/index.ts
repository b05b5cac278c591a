import type { Needs } from "@/lib/server/games";
import type { SiteSocket } from "@/lib/server/transport/sockets/messages";
import { LobbyFeed } from "./feed";
import { noteLeavers } from "./leavers";
import { ListedGames } from "./listed-games";
import { Queue } from "./queue";
import { lobbyRoutes } from "./routes";

/** The feed also reads the queue every second while anyone waits, to renew its places. */
const RECHECK_MS = 10_000;

/** Quick play, and the games that are listed for watching. */
export function startLobby(
  needs: Needs<
    | "prisma"
    | "clock"
    | "playClock"
    | "online"
    | "disk"
    | "jobs"
    | "pubsub"
    | "games"
    | "gameMaker"
    | "gameHooks"
    | "metrics"
    | "userHooks"
  >,
) {
  const { prisma, clock, playClock, online, jobs, pubsub, games, gameMaker, userHooks } = needs;
  const tell = (): Promise<unknown> => feed.tell();
  const announce = pubsub.topic("queue", { hear: tell, recheck: tell, recheckMs: RECHECK_MS });
  const queue = new Queue(prisma, clock, gameMaker, online, needs.disk, announce);
  const feed = new LobbyFeed(queue, online, jobs);
  const listedGames = new ListedGames(prisma, playClock, games);

  noteLeavers(needs);
  needs.metrics.queue("quick_play", () => prisma.queuePlace.count());
  userHooks.push({
    close: (user) => queue.leave(user.id),
    merged: (guestId) => queue.leave(guestId),
  });

  return {
    routes: lobbyRoutes(queue, listedGames),
    serveSocket: (socket: SiteSocket): void => feed.serve(socket),
    listedGames: listedGames.page.bind(listedGames),
  };
}
