import type { PresetName } from "@/lib/rules";
import type { Level } from "./levels";

type Marks = Readonly<Record<Level, number>>;

const classic: Marks = { random: 95.4, cadet: 62.1, captain: 56, admiral: 44 };

/** The mean turns that each level needs, from `battleship arena --seed 1` over at least 2,000 fleets. */
export const LEVEL_MARKS: Readonly<Record<PresetName, Marks>> = {
  classic,
  skirmish: { random: 45.1, cadet: 28.9, captain: 26.4, admiral: 21.5 },
  salvo: { random: 19.4, cadet: 13.9, captain: 13.2, admiral: 10.5 },
  // Firing again changes nothing when nobody fires back.
  streak: classic,
  "sea-battle": { random: 96.2, cadet: 63, captain: 58.9, admiral: 57.1 },
  arsenal: { random: 95.4, cadet: 46.8, captain: 37.6, admiral: 28.4 },
  islands: { random: 85.9, cadet: 56.6, captain: 51.2, admiral: 39.4 },
  shapes: { random: 95.7, cadet: 62.6, captain: 59.9, admiral: 46.5 },
  "blind-salvo": { random: 19.4, cadet: 17.9, captain: 15.8, admiral: 12.8 },
};
