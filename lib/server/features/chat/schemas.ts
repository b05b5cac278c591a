import { z } from "zod";
import * as answers from "@/lib/protocol/answers";
import { CHAT_LEVELS } from "@/lib/protocol/preferences";
import type { InGame } from "@/lib/protocol/socket";
import { CHAT_PHRASES, CHAT_ROOMS } from "./protocol";

const chatMessage = answers.identity.extend({
  room: z.enum(CHAT_ROOMS),
  number: z.int().describe("Counts from 1 in each room"),
  text: z.string(),
  phrase: z.enum(CHAT_PHRASES).optional().describe("A page shows it in its reader's language"),
  sentAt: answers.time,
});

export const chatLog = z.object({
  messages: answers.list(chatMessage),
  groupLevel: z.enum(CHAT_LEVELS).describe("The most chat that the players' group allows"),
  awaitsConsent: z.boolean().describe("Whether you have only phrases here, until you allow text"),
});

export type ChatMessage = z.output<typeof chatMessage>;
export type ChatLog = z.output<typeof chatLog>;

declare module "@/lib/protocol/socket" {
  interface ServerMessages {
    chat(message: InGame<ChatMessage>): void;
  }
}
