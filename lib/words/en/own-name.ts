export const ownName = {
  label: "Your name",
} as const;
