export const meta = {
  replay: "Replay this game of Battleship. {setup}.",
  watch: "Watch this game of Battleship. {setup}.",
  inviteTerms: "{setup}. {rules}",
  inviteTitle: "{name} invites you to play Battleship",
  picture: "Two Battleship boards",
  review: "Review",
  invite: "Invite",
  description: "Play Battleship with a friend or the computer. Free, and no sign-up needed.",
  appDescription: "Play Battleship with a friend or the computer.",
  match: "A program’s game",
  daily: "One hidden fleet a day, the same for everyone. Sink it in as few shots as you can.",
  hunt: "A hunt",
} as const;
