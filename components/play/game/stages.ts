import dynamic from "next/dynamic";
import type { Phase } from "@/lib/rules";

// A game's page comes with the scripts of its stage alone, and fetches the next stage's ahead of time.

export function loadStageAfter(phase: Phase, atTable: boolean): Promise<unknown> {
  if (phase === "battle") return Promise.all([import("./result"), import("./rematch")]);
  if (!atTable) return import("./battle");
  return Promise.all([import("./placement-screen"), import("../table/table-battle")]);
}

export const PlacementScreen = dynamic(() =>
  import("./placement-screen").then((module) => module.PlacementScreen),
);
export const Battle = dynamic(() => import("./battle").then((module) => module.Battle));
export const WaitingRoom = dynamic(() =>
  import("../table/waiting-room").then((module) => module.WaitingRoom),
);
export const TableBattle = dynamic(() =>
  import("../table/table-battle").then((module) => module.TableBattle),
);
export const Result = dynamic(() => import("./result").then((module) => module.Result));
export const Rematch = dynamic(() => import("./rematch").then((module) => module.Rematch));
export const Aborted = dynamic(() => import("./aborted").then((module) => module.Aborted));
