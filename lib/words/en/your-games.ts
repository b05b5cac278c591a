export const yourGames = {
  against: "against <player></player>",
  title: "Your games",
  label: "Your running games",
  resume: "Resume",
  inviteOpen: "Invite open",
  place: "Place your fleet",
  waiting: "Waiting to start",
  yourTurn: "Your turn",
  theirTurn: "Their turn",
} as const;
