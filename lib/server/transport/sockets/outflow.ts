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

/**
 * Sends what one turn of the event loop has for a socket, such as a shot's event and its answer,
 * in one write. Writes are the largest cost of a shot. engine.io has no setting for this.
 */
export function gatherWrites({ conn }: SiteSocket): void {
  const engine = conn as unknown as { flush(): void };
  const flush = engine.flush.bind(conn);
  const network = conn.request.socket;
  let isDue = false;
  function flushTogether(): void {
    isDue = false;
    network.cork();
    flush();
    network.uncork();
  }
  engine.flush = () => {
    if (!isDue) process.nextTick(flushTogether);
    isDue = true;
  };
}
