export const copy = {
  copied: "Copied",
  copy: "Copy",
} as const;
