import { type MadePuzzle, makePuzzles } from "@/lib/ai/puzzles/generate";
import { seededRandom } from "@/lib/rules";
import type { Searcher } from "@/lib/server/platform/searcher";

export const puzzleSearches = {
  make: (seed: number, count: number, lowest: number, highest: number): MadePuzzle[] =>
    makePuzzles(seededRandom(seed), count, lowest, highest),
};

export type PuzzleSearcher = Searcher<typeof puzzleSearches>;
