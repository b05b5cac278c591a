import type { LessonKind } from "@/lib/protocol/review";
import { TOPICS, type Topic } from "@/lib/server/features/lessons/protocol";

export { TOPICS, type Topic };

/** Where each of the coach's lessons is practised. */
export const TOPIC_FOR: Readonly<Record<LessonKind, Topic | null>> = {
  sighted: null,
  rival: null,
  weapon: null,
  unused: null,
  line: "finish",
  wounded: "finish",
  side: "finish",
  no_room: "room",
  spacing: "checkerboard",
  cramped: "open-water",
  counts: "counts",
};

export function topicPath(topic: Topic): string {
  return `/learn/${topic}`;
}
