export const weapons = {
  bar: "Your weapons",
  choose: "{weapon}, {left, number} left",
  theirs: "They have",
  leftOf: "{name}’s weapons",
  aim: {
    bomb: "Aim the bomb",
    torpedo: "Aim the torpedo",
    radar: "Aim the radar",
  },
  fire: {
    bomb: "Bomb {cell}",
    torpedo: "Launch from {cell}",
    radar: "Scan {cell}",
  },
  turn: "Turn the torpedo",
  reachesNothing: "Every cell that it would reach has been tried.",
  reaches: {
    bomb: "A bomb on {cell} fires at {cells}.",
    torpedo: "A torpedo from {cell} runs through {cells}, until it hits.",
    radar: "The radar at {cell} looks at {cells}.",
  },
  used: {
    bomb: "{by, select, you {Your bomb fell on {cell}.} other {{name}’s bomb fell on {cell}.}}",
    torpedo:
      "{by, select, you {Your torpedo ran from {cell}.} other {{name}’s torpedo ran from {cell}.}}",
  },
  outcome: {
    none: "It hit nothing.",
    hit: "It hit {cells}.",
    sank: "It hit {cells}, and sank the {ships}.",
  },
  sawNothing:
    "{by, select, you {Your radar found no ship around {cell}.} other {{name}’s radar found no ship around {cell}.}}",
  saw: "{by, select, you {Your radar found something at {cells}.} other {{name}’s radar found something at {cells}.}}",
  move: "{weapon} {cell}",
  sighted: "{cell} sighted",
  radarMarks: "A diamond marks a ship, and empty corners mark water.",
} as const;
