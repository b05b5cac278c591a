export const challenge = {
  title: "Challenge {name}",
  button: "Challenge",
  send: "Send the challenge",
} as const;
