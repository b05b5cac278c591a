import type { Needs } from "@/lib/server/games";
import { HOUSEKEEPING_MS } from "@/lib/server/platform";
import type { SiteSocket } from "@/lib/server/transport/sockets/messages";
import { DailyBackups } from "./daily-backups";
import { readOverview } from "./overview";
import { Restarts } from "./restarts";
import { hostingRoutes, metricsRoutes } from "./routes";

/** What the person who runs the site needs: its figures, backups and metrics, and word of a restart. */
export async function startHosting(
  needs: Needs<
    "prisma" | "clock" | "online" | "pubsub" | "jobs" | "log" | "metrics" | "readLive" | "settings"
  >,
) {
  const { prisma, jobs, metrics, settings } = needs;
  const { backups, metricsToken } = settings;
  const restarts = new Restarts(needs);
  // This start is the restart that was announced.
  await restarts.write(prisma, null);
  await restarts.tell();

  const daily = backups && new DailyBackups(needs, backups.folder, backups.keep);
  if (daily) jobs.repeat(HOUSEKEEPING_MS, () => daily.makeIfDue());
  if (metricsToken) metrics.watchProcess();

  return {
    routes: hostingRoutes(needs, restarts),
    rootRoutes: metricsToken ? metricsRoutes(metrics, metricsToken) : undefined,
    serveSocket: (socket: SiteSocket): void => restarts.serve(socket),
    stop: async (): Promise<void> => daily?.stop(),
    restartAt: (): number | null => restarts.at,
    overview: () => readOverview(needs, restarts.at),
  };
}
