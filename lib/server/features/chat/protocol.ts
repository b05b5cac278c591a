import type { Problem } from "@/lib/protocol/errors";
import { visiblePartOf } from "@/lib/protocol/visible-text";
import type { Game } from "@/lib/rules";

export const CHAT_ROOMS = ["players", "spectators", "team"] as const;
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
export function roomsFor(
  isPlayer: boolean,
  { phase, teams }: Pick<Game, "phase" | "teams">,
): [ChatRoom, ...ChatRoom[]] {
  if (!isPlayer) return ["spectators"];
  const rooms: [ChatRoom, ...ChatRoom[]] = teams ? ["players", "team"] : ["players"];
  return phase === "over" ? [...rooms, "spectators"] : rooms;
}
