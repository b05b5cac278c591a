import type { SiteSocket } from "./messages";

const LARGEST_BACKLOG_BYTES = 2 * 1024 * 1024;

/** socket.io would keep every message for a reader who has stopped reading. */
export function dropIfStalled({ conn }: SiteSocket): void {
  let backlog = 0;
  conn.on("packetCreate", ({ data }) => {
    backlog += data?.length ?? 0;
    if (backlog > LARGEST_BACKLOG_BYTES) conn.close(true);
  });
  conn.on("flush", () => {
    backlog = 0;
  });
}
