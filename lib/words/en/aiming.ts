export const aiming = {
  fireVolley: "Fire {marked, number} of {needed, number}",
  marked: "{marked, number} of {needed, number} marked",
  tapToAim: "Tap a cell to aim",
  theirTurn: "Their turn",
  fireAt: "Fire at {cell}",
  aimedAt: "Aimed at {cell}",
  nudge: {
    left: "Move the aim left",
    up: "Move the aim up",
    down: "Move the aim down",
    right: "Move the aim right",
  },
} as const;
