export const copy = {
  copied: "Copied",
  copy: "Copy",
  pasteIt: "Copied. Paste it wherever you like.",
  byHand: "Select this text and copy it.",
  text: "Text to share",
} as const;
