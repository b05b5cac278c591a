import { z } from "zod";
import { pageNumber } from "@/lib/protocol/commands";
import { MODES } from "@/lib/rules";

/** A part that makes no sense is ignored, so the page still opens. */
export const historyQuery = z.object({
  page: pageNumber.catch(1),
  mode: z.enum(MODES).optional().catch(undefined),
  result: z.enum(["won", "lost"]).optional().catch(undefined),
  opponent: z.string().min(1).max(40).optional().catch(undefined),
});
