import { type MadePuzzle, makePuzzles } from "@/lib/ai/puzzles/generate";
import type { Extra } from "@/lib/rules";
import { seededRandom } from "@/lib/rules";
import type { Searcher } from "@/lib/server/platform/searcher";

export const puzzleSearches = {
  make: (
    seed: number,
    count: number,
    lowest: number,
    highest: number,
    plays: readonly Extra[],
  ): MadePuzzle[] => makePuzzles(seededRandom(seed), count, lowest, highest, plays),
};

export type PuzzleSearcher = Searcher<typeof puzzleSearches>;
