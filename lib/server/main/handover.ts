import type { Services } from "./services";

// Next gives pages and route handlers their own copy of every module. So the services are built
// once, at start, and handed over here; code under app/ imports only their types.

const SERVICES: unique symbol = Symbol.for("battleship.services");
const shared = globalThis as { [SERVICES]?: Services };

export function handOver(started: Services): void {
  shared[SERVICES] = started;
}

export function services(): Services {
  const started = shared[SERVICES];
  if (!started) throw new Error("Start the site with npm start or npm run dev, not with next.");
  return started;
}
