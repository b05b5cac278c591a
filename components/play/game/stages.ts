import dynamic from "next/dynamic";

// A game's page comes with the scripts of its stage alone, and fetches the next stage's ahead of time.

export const loadBattle = () => import("./battle");
export const loadEnding = () => Promise.all([import("./ending"), import("./rematch")]);

export const PlacementScreen = dynamic(() =>
  import("./placement-screen").then((module) => module.PlacementScreen),
);
export const Battle = dynamic(() => import("./battle").then((module) => module.Battle));
export const Ending = dynamic(() => import("./ending").then((module) => module.Ending));
export const Rematch = dynamic(() => import("./rematch").then((module) => module.Rematch));
export const Aborted = dynamic(() => import("./aborted").then((module) => module.Aborted));
