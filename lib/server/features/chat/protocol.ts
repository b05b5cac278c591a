import type { Problem } from "@/lib/protocol/errors";
import type { Identity } from "@/lib/protocol/players";
import { CHAT_LEVELS, type ChatLevel } from "@/lib/protocol/preferences";
import { visiblePartOf } from "@/lib/protocol/visible-text";

export const CHAT_ROOMS = ["players", "spectators"] as const;
export type ChatRoom = (typeof CHAT_ROOMS)[number];

export const CHAT_PHRASES = [
  "hello",
  "goodLuck",
  "haveFun",
  "niceShot",
  "soClose",
  "goodGame",
  "wellPlayed",
  "thanks",
] as const;
export type ChatPhrase = (typeof CHAT_PHRASES)[number];

const LONGEST_CHAT_MESSAGE = 500;

export interface ChatMessage extends Identity {
  readonly room: ChatRoom;
  /** Counts from 1 in each room. */
  readonly number: number;
  readonly text: string;
  /** Set for a ready-made phrase, which a page shows in its reader's words. */
  readonly phrase?: ChatPhrase;
  readonly sentAt: number;
}

export interface ChatLog {
  readonly messages: readonly ChatMessage[];
  /** Whether the reader is a guest who has only phrases in this game, until they allow text. */
  readonly awaitsConsent: boolean;
}

declare module "@/lib/protocol/socket" {
  interface ServerMessages {
    chat(message: InGame<ChatMessage>): void;
  }
}

/** Why a text cannot be sent, or null. Length is in code points, so an emoji is not two. */
export function whyNotChat(text: string): Problem["params"] | null {
  const { length } = [...text];
  if (visiblePartOf(text) === "") return { why: "blank" };
  if (length > LONGEST_CHAT_MESSAGE)
    return { why: "message_too_long", max: LONGEST_CHAT_MESSAGE, length };
  // PostgreSQL cannot store NUL or half of a surrogate pair.
  return /[^\P{Cc}\t\n\r]|\p{Cs}/u.test(text) ? { why: "unprintable" } : null;
}

/** The rooms that a viewer may read and write, their own first. */
export function roomsFor(isPlayer: boolean, gameIsOver: boolean): [ChatRoom, ...ChatRoom[]] {
  if (!isPlayer) return ["spectators"];
  return gameIsOver ? ["players", "spectators"] : ["players"];
}

export function stricterOf(one: ChatLevel, other: string): ChatLevel {
  return CHAT_LEVELS.findLast((level) => level === one || level === other) ?? one;
}
