export const rules = {
  noClock: "no clock",
  minutesATurn: "{minutes, number} min a turn",
  secondsATurn: "{seconds, number} s a turn",
  board: "{ships, plural, one {# ship} other {# ships}} on {rows, number} × {columns, number}.",
  shotsAfloat: "One shot a turn for each of your ships afloat.",
  shots: "{shots, plural, =1 {One shot a turn.} other {# shots a turn.}}",
  again: "A hit earns another turn.",
  announceHits: "Every hit names its ship.",
  rated: "rated",
  preset: {
    classic: "Five ships, one shot a turn.",
    salvo: "Fire a volley: one shot for each of your ships still afloat.",
    streak: "Keep firing for as long as you hit.",
    "sea-battle": "Ten ships that may not touch, and a hit earns another shot.",
    skirmish: "Three ships on a small sea, for a game of two or three minutes.",
  },
  spacing: {
    touching: "Ships may touch.",
    corners: "Ships may meet only at corners.",
    apart: "Ships may not touch, even at corners.",
  },
  label: "Rules",
} as const;
