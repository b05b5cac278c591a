// A player's `flag` is one number for a picture and a colour. New ones would change what old numbers mean.

export const EMBLEMS = [
  "anchor",
  "fish",
  "sailboat",
  "whale",
  "shell",
  "lighthouse",
  "octopus",
  "turtle",
  "waves",
  "lifebuoy",
  "duck",
  "crab",
] as const;
export const EMBLEM_COLOURS = [
  "teal",
  "orange",
  "purple",
  "green",
  "blue",
  "pink",
  "brown",
  "grey",
] as const;

export interface EmblemChoice {
  readonly emblem: (typeof EMBLEMS)[number];
  readonly colour: (typeof EMBLEM_COLOURS)[number];
}

export function flagOf({ emblem, colour }: EmblemChoice): number {
  return EMBLEMS.indexOf(emblem) + EMBLEMS.length * EMBLEM_COLOURS.indexOf(colour);
}

export function emblemOf(flag: number): EmblemChoice {
  return {
    emblem: EMBLEMS[flag % EMBLEMS.length] ?? "anchor",
    colour: EMBLEM_COLOURS[Math.floor(flag / EMBLEMS.length) % EMBLEM_COLOURS.length] ?? "teal",
  };
}

/** By handle. */
export const LEVEL_EMBLEMS: Readonly<Record<string, EmblemChoice | undefined>> = {
  Random: { emblem: "duck", colour: "orange" },
  Cadet: { emblem: "sailboat", colour: "green" },
  Captain: { emblem: "lifebuoy", colour: "blue" },
  Admiral: { emblem: "anchor", colour: "grey" },
};
