import { z } from "zod";
import { PRESET_NAMES } from "@/lib/rules";
import { pageNumber } from "./commands";
import { presetName } from "./rules-input";

// The query strings of pages. A part that makes no sense is ignored, so the page still opens.

export const historyQuery = z.object({
  page: pageNumber.catch(1),
  mode: z
    .enum([...PRESET_NAMES, "custom"])
    .optional()
    .catch(undefined),
  result: z.enum(["won", "lost"]).optional().catch(undefined),
  opponent: z.string().min(1).max(40).optional().catch(undefined),
});

export const leaderboardQuery = z.object({
  mode: presetName.catch("classic"),
  of: z.enum(["people", "bots"]).catch("people"),
});
