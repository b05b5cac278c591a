import type { Needs } from "@/lib/server/games";
import { HOUSEKEEPING_MS } from "@/lib/server/platform";
import type { SiteSocket } from "@/lib/server/transport/sockets/messages";
import { MatchFeed } from "./feed";
import { Matches } from "./matches";
import { matchRoutes } from "./routes";

export function startTurnProtocol({
  prisma,
  clock,
  random,
  pubsub,
  jobs,
}: Needs<"prisma" | "clock" | "random" | "pubsub" | "jobs">) {
  const announce = pubsub.topic("match", {
    hear: (watchIds): void => feed.tell(watchIds),
    recheck: (): Promise<void> => feed.tellThoseBehind(),
  });
  const matches = new Matches(prisma, clock, random, announce);
  const feed = new MatchFeed(matches);
  jobs.repeat(HOUSEKEEPING_MS, () => matches.deleteOld());

  return {
    rootRoutes: matchRoutes(matches),
    serveSocket: (socket: SiteSocket): void => feed.serve(socket),
    view: matches.view.bind(matches),
  };
}
