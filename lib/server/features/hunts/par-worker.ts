import { serveSearches } from "@/lib/server/platform/searcher";
import { parSearches } from "./par-searches";

export default serveSearches(parSearches);
