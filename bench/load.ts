// Drives the production server, and its baselines, over loopback. Name parts to run only those.

import { arena } from "./parts/arena";
import { http } from "./parts/http";
import { idle } from "./parts/idle";
import { cost, throughput } from "./parts/peer";
import { processes } from "./parts/processes";
import { latency, spectators } from "./parts/sockets";
import { stalls } from "./parts/stalls";

const wanted = process.argv.slice(2);
for (const part of [idle, stalls, cost, throughput, latency, spectators, http, arena, processes]) {
  if (wanted.length === 0 || wanted.includes(part.name)) await part();
}
