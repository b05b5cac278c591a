import { z } from "zod";
import { presetName } from "@/lib/protocol/rules-input";

/** A part that makes no sense is ignored, so the page still opens. */
export const leaderboardQuery = z.object({
  mode: presetName.catch("classic"),
  of: z.enum(["people", "bots"]).catch("people"),
});
