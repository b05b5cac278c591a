export const notice = {
  label: "Notice",
  view: "View",
  button: "{count, plural, =0 {Notices} other {Notices, # waiting}}",
  title: "Notices",
  none: "Nothing is waiting for you.",
  nextGame: "{count, plural, one {Next game} other {Next game · # waiting}}",
  news: {
    deadline: "Time is running out against <player>{name}</player>",
    won: "You won against <player>{name}</player>",
    lost: "<player>{name}</player> won your game",
    aborted: "Your game with <player>{name}</player> was called off",
    place: "<player>{name}</player> awaits your fleet",
    your_turn: "Your turn against <player>{name}</player>",
    joined: "<player>{name}</player> joined your game",
    challenge: "<player>{name}</player> challenges you",
    rematch: "<player>{name}</player> offers a rematch",
  },
  dismiss: {
    challenge: "Decline the challenge",
    rematch: "Decline the rematch",
    other: "Hide this notice",
  },
} as const;
