export const privateLink = {
  title: "Continue in another browser",
  warning:
    "Open this link there within a day. Keep it private: whoever has it can play as you and see your ships.",
  making: "Making your link…",
  label: "Private link",
} as const;
