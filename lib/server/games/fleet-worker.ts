import { secureRandom } from "@/lib/server/platform/ids";
import { serveSearches } from "@/lib/server/platform/searcher";
import { fleetSearches } from "./fleet-searches";

export default serveSearches(fleetSearches(secureRandom));
