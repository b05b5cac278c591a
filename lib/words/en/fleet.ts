export const fleet = {
  sunk: "{ship}, {length, number} long, sunk",
  afloat: "{ship}, {length, number} long",
  label: "The fleet",
} as const;
