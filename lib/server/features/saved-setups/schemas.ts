import { z } from "zod";
import * as answers from "@/lib/protocol/answers";

export const savedRules = z.object({ id: z.string(), name: z.string(), rules: answers.rules });
export const savedLayout = savedRules.extend({ ships: answers.fleet });
export const layoutList = z.object({
  layouts: answers.list(savedLayout),
  recent: answers.list(z.string()).describe("The fleets of your latest finished games, as text"),
});

export type SavedRules = z.output<typeof savedRules>;
export type LayoutList = z.output<typeof layoutList>;
