import { z } from "zod";
import * as answers from "@/lib/protocol/answers";

const token = z.object({ id: z.string(), label: z.string(), createdAt: answers.time });

export const ownBot = answers.identity.extend({ tokens: answers.list(token) });

export type OwnBot = z.output<typeof ownBot>;
