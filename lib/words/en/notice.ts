export const notice = {
  challenge: {
    label: "Challenge",
    news: "<player>{name}</player> challenges you",
    go: "View",
    dismiss: "Decline the challenge",
  },
  rematch_offer: {
    label: "Rematch",
    news: "<player>{name}</player> offers a rematch",
    go: "View",
    dismiss: "Decline the rematch",
  },
  rematch_start: {
    label: "Rematch",
    news: "<player>{name}</player> awaits your fleet",
    go: "Play",
    dismiss: "Hide this notice",
  },
} as const;
