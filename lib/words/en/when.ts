export const when = {
  today: "Today",
  yesterday: "Yesterday",
} as const;
