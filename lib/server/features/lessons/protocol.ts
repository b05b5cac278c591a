export const TOPICS = [
  "rules",
  "finish",
  "checkerboard",
  "room",
  "open-water",
  "hiding",
  "counts",
] as const;

export type Topic = (typeof TOPICS)[number];
