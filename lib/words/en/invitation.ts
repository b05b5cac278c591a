export const invitation = {
  challenges: "<player></player> challenges you",
  invites: "<player></player> invites you to Battleship",
  playAs: "You will play as {name}.",
  forAnother: "This challenge is for {name}.",
  unknown: {
    title: "No such invite",
    lead: "Check the link, or ask your friend for a new one.",
  },
  closed: {
    title: "This invite is closed",
    lead: "It was cancelled, or went unused too long.",
  },
  taken: {
    title: "The seat is taken",
    lead: "Someone has already accepted this invite. If that was you in another browser, choose “Continue in another browser” there.",
  },
  watch: "Watch the game",
  startOwn: "Start your own game",
  signInToPlay: "Sign in to play",
  join: "Join the game",
  noAccount: "No account needed.",
  signInFirst: "Sign in first",
  needsAccount: "This game is rated, so it needs an account.",
} as const;
