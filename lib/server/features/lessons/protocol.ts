export const TOPICS = ["rules", "finish", "checkerboard", "room", "open-water", "hiding"] as const;

export type Topic = (typeof TOPICS)[number];
