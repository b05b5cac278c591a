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
  pencil: "Pencil",
  pencilHint: "Pencil notes. Or right-click a cell, or press S for ship and W for water.",
  tapToNote: "Tap a cell to note",
  note: {
    ship: "noted as ship",
    water: "noted as water",
    none: "no note",
  },
} as const;
