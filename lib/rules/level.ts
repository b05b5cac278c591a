/** The computer's levels, weakest first. `random` is for programs to test against. */
export const LEVELS = ["random", "cadet", "captain", "admiral"] as const;
export type Level = (typeof LEVELS)[number];

export const LEVEL_NAMES: Readonly<Record<Level, string>> = {
  random: "Random",
  cadet: "Cadet",
  captain: "Captain",
  admiral: "Admiral",
};
