import { z } from "zod";
import * as answers from "@/lib/protocol/answers";

export const foundPlayer = answers.identity.extend({ online: z.boolean() });

export type FoundPlayer = z.output<typeof foundPlayer>;
