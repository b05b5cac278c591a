import { z } from "zod";
import * as answers from "@/lib/protocol/answers";

export const invitation = z.object({
  id: z.string(),
  note: z.string(),
  usesLeft: z.int(),
  expiresAt: answers.time,
});

export type Invitation = z.output<typeof invitation>;
