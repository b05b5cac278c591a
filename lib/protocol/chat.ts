import type { Identity } from "@/lib/rules";
import { visiblePartOf } from "./visible-text";

export const CHAT_ROOMS = ["players", "spectators"] as const;
export type ChatRoom = (typeof CHAT_ROOMS)[number];

const LONGEST_CHAT_MESSAGE = 500;

export interface ChatMessage extends Identity {
  readonly room: ChatRoom;
  /** Counts from 1 in each room. */
  readonly number: number;
  readonly text: string;
  readonly sentAt: number;
}

/** Why a text cannot be sent, or null. Length is in code points, so an emoji is not two. */
export function whyNotChat(text: string): string | null {
  const { length } = [...text];
  if (visiblePartOf(text) === "") return "must not be empty";
  if (length > LONGEST_CHAT_MESSAGE) {
    return `must have at most ${LONGEST_CHAT_MESSAGE} characters, not ${length}`;
  }
  // PostgreSQL cannot store NUL or half of a surrogate pair.
  return /[^\P{Cc}\t\n\r]|\p{Cs}/u.test(text) ? "must hold only printable characters" : null;
}

/** The rooms that a viewer may read and write, their own first. */
export function roomsFor(isPlayer: boolean, gameIsOver: boolean): [ChatRoom, ...ChatRoom[]] {
  if (!isPlayer) return ["spectators"];
  return gameIsOver ? ["players", "spectators"] : ["players"];
}
