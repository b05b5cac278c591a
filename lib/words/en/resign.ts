export const resign = {
  waiting: {
    label: "Cancel invite",
    title: "Cancel this invite?",
    effect: "The link will stop working.",
    stay: "Keep waiting",
  },
  placing: {
    label: "Abort game",
    title: "Abort this game?",
    effect: "The battle has not begun, so nobody wins or loses.",
    stay: "Keep playing",
  },
  battle: {
    label: "Resign",
    title: "Resign this game?",
    effect: "You lose, and both fleets are shown.",
    stay: "Keep playing",
  },
  leavingEarly: "Players who keep leaving Quick play games early must wait before the next.",
  inTournament: "Your opponent is awarded this pairing of the tournament.",
  table: {
    label: "Leave the table",
    title: "Leave this table?",
    effect: "The others play on, and you are placed behind them.",
    stay: "Stay",
  },
} as const;
