import type { LessonKind } from "@/lib/protocol/review";

export const TOPICS = ["rules", "finish", "checkerboard", "room", "open-water", "hiding"] as const;
export type Topic = (typeof TOPICS)[number];

/** Where each of the coach's lessons is practised. */
export const TOPIC_FOR: Readonly<Record<LessonKind, Topic | null>> = {
  sighted: null,
  weapon: null,
  unused: null,
  line: "finish",
  wounded: "finish",
  side: "finish",
  no_room: "room",
  spacing: "checkerboard",
  cramped: "open-water",
};

export function topicPath(topic: Topic): string {
  return `/learn/${topic}`;
}
