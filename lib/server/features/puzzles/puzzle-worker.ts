import { serveSearches } from "@/lib/server/platform/searcher";
import { puzzleSearches } from "./searches";

export default serveSearches(puzzleSearches);
