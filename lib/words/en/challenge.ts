export const challenge = {
  title: "Challenge {name}",
  button: "Challenge",
  send: "Send the challenge",
  overDays: "Play over days",
} as const;
