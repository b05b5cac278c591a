import { scratchFolder } from "@/scripts/scratch-folder";
import { SiteProcess } from "@/scripts/site-process";

export function newSite(environment: Record<string, string> = {}): SiteProcess {
  return new SiteProcess({
    DATA_DIR: scratchFolder(),
    RATE_LIMITS: "off",
    BACKUP_KEEP: "0",
    ...environment,
  });
}

export async function whileRunning<T>(
  servers: readonly SiteProcess[],
  work: () => Promise<T>,
): Promise<T> {
  try {
    for (const server of servers) await server.start();
    return await work();
  } finally {
    for (const server of servers) await server.stop("SIGKILL");
  }
}
