import type { Needs } from "@/lib/server/games";
import type { SiteSocket } from "@/lib/server/transport/sockets/messages";
import { MatchFeed } from "./feed";
import { Matches } from "./matches";
import { matchRoutes } from "./routes";
import { workshopRoutes } from "./workshop-routes";
import { Workshops } from "./workshops";

export function startTurnProtocol({
  prisma,
  clock,
  random,
  disk,
  pubsub,
  presence,
  clearOut,
  userHooks,
}: Needs<
  "prisma" | "clock" | "random" | "disk" | "pubsub" | "presence" | "clearOut" | "userHooks"
>) {
  const announce = pubsub.topic("match", {
    about: "match",
    hear: (watchIds): void => feed.tell(watchIds),
    recheck: (): Promise<void> => feed.tellThoseBehind(),
  });
  const matches = new Matches(prisma, clock, random, disk, announce);
  const feed = new MatchFeed(matches, presence);
  clearOut(() => matches.deleteOld());

  const workshops = new Workshops(prisma, clock);
  userHooks.push({
    export: async (ownerId) => ({ workshops: await workshops.ownedBy(ownerId) }),
    erase: (queries, ownerId) => queries.workshop.deleteMany({ where: { ownerId } }),
    merge: (queries, guestId, heirId) =>
      queries.workshop.updateMany({ where: { ownerId: guestId }, data: { ownerId: heirId } }),
  });

  return {
    routes: workshopRoutes(workshops),
    workshops,
    rootRoutes: matchRoutes(matches, workshops),
    serveSocket: (socket: SiteSocket): void => feed.serve(socket),
    view: matches.view.bind(matches),
  };
}
