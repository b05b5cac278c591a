export const queue = {
  elsewhere: "You are now waiting in another tab.",
  inLine: "In line for {mode}",
  someoneCame: "Someone wants to play {mode}",
  alert: "Someone wants to play",
  leave: "Leave the queue",
  asking: "Asking them…",
  accept: "Play them",
} as const;
