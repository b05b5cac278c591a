export const yourGames = {
  title: "Your games",
  label: "Your running games",
  inviteOpen: "Invite open",
  place: "Place your fleet",
  waiting: "Waiting to start",
  yourTurn: "Your turn",
  theirTurn: "Their turn",
} as const;
