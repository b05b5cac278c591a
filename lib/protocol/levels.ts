import type { Person } from "./players";

/** The computer's levels, weakest first. */
export const LEVELS = ["random", "cadet", "captain", "admiral"] as const;
export type Level = (typeof LEVELS)[number];

/** Each level plays as a user with this handle. The catalogue has the names that people read. */
export const LEVEL_HANDLES: Readonly<Record<Level, string>> = {
  random: "Random",
  cadet: "Cadet",
  captain: "Captain",
  admiral: "Admiral",
};

export function levelOf(player: Person | null | undefined): Level | undefined {
  if (player?.kind !== "computer") return undefined;
  return LEVELS.find((level) => LEVEL_HANDLES[level] === player.handle);
}
