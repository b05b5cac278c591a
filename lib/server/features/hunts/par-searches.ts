import { huntLengths } from "@/lib/ai/par";
import { boardFromText, type Rules } from "@/lib/rules";
import type { Searcher } from "@/lib/server/platform/searcher";

export const parSearches = {
  admiralsHunts(rules: Rules, fleet: string, hunts: number): number[] {
    const board = boardFromText(rules, fleet);
    return huntLengths("admiral", rules, hunts, () => board);
  },
};

export type ParSearcher = Searcher<typeof parSearches>;
