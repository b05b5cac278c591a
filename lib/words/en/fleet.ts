export const fleet = {
  sunk: "{ship}, {length, number} long, sunk",
  afloat: "{ship}, {length, number} long",
  label: "The fleet",
  someAfloat: "{ship}, {length, number} long, {afloat, number} of {count, number} afloat",
  several: "{afloat, number} × {ship} {length, number}",
  one: "{ship} {length, number}",
  shape: "shaped like {cells}",
} as const;
