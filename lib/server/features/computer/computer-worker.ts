import { secureRandom } from "@/lib/server/platform/ids";
import { serveSearches } from "@/lib/server/platform/searcher";
import { computerSearches } from "./searches";

export default serveSearches(computerSearches(secureRandom));
