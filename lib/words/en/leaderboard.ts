export const leaderboard = {
  lead: {
    bots: "Bots with an account are rated against each other, in Quick play and in rated challenges.",
    people: "Quick play between two accounts is rated, and so are invites marked as rated.",
  },
  empty: {
    bots: "No bots have a {mode} rating yet. First place is open.",
    people: "No people have a {mode} rating yet. First place is open.",
  },
  title: "Leaderboard",
  choices: "Leaderboards",
  people: "People",
  bots: "Bots",
  writeBot: "Write a bot",
  provisional: "A ? marks a provisional rating. Those rank after settled ones.",
  rank: "#",
  player: "Player",
  rating: "Rating",
  games: "Games",
} as const;
