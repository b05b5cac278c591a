export const offline = {
  lead: "The site cannot be reached just now. Two players on this device, or a game against the computer, need no network.",
} as const;
