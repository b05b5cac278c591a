// Drives the production server, and its baselines, over loopback. Name parts to run only those.
import { arena } from "./parts/arena";
import { http } from "./parts/http";
import { idle } from "./parts/idle";
import { latency, spectators, throughput } from "./parts/sockets";

const wanted = process.argv.slice(2);
for (const part of [idle, throughput, latency, spectators, http, arena]) {
  if (wanted.length === 0 || wanted.includes(part.name)) await part();
}
