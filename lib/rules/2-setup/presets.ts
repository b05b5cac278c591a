import { NO_WEAPONS } from "./armoury";
import { type Rules, type ShipKind, sameRules } from "./rules";
import { standardShip } from "./standard-ships";

const classic: Rules = {
  rows: 10,
  columns: 10,
  fleet: [
    standardShip("carrier", 5),
    standardShip("battleship", 4),
    standardShip("cruiser", 3),
    standardShip("submarine", 3),
    standardShip("destroyer", 2),
  ],
  spacing: "touching",
  shots: 1,
  again: false,
  announce: "sinkings",
  weapons: NO_WEAPONS,
};

const skirmishFleet = [
  standardShip("battleship", 4),
  standardShip("cruiser", 3),
  standardShip("destroyer", 2),
];

const seaBattleFleet = [
  ...several(1, standardShip("battleship", 4)),
  ...several(2, standardShip("cruiser", 3)),
  ...several(3, standardShip("destroyer", 2)),
  ...several(4, standardShip("patrol_boat", 1)),
];

const shapesFleet = [
  { ...standardShip("carrier", 6), shape: ["XXX.", ".XXX"] },
  { ...standardShip("battleship", 4), shape: ["XXX", ".X."] },
  { ...standardShip("cruiser", 3), shape: ["XX", "X."] },
  standardShip("submarine", 3),
  standardShip("destroyer", 2),
];

export const PRESET_NAMES = [
  "classic",
  "skirmish",
  "salvo",
  "streak",
  "sea-battle",
  "arsenal",
  "islands",
  "shapes",
  "blind-salvo",
] as const;
export type PresetName = (typeof PRESET_NAMES)[number];

export const PRESETS: Readonly<Record<PresetName, Rules>> = {
  classic,
  skirmish: { ...classic, rows: 7, columns: 7, fleet: skirmishFleet },
  salvo: { ...classic, shots: "afloat" },
  streak: { ...classic, again: true },
  "sea-battle": { ...classic, fleet: seaBattleFleet, spacing: "apart", again: true },
  arsenal: { ...classic, weapons: { bomb: 2, torpedo: 2, radar: 1 } },
  islands: { ...classic, land: ["B8", "C3", "C4", "D3", "E6", "F5", "G8", "H7", "H8", "I3"] },
  shapes: { ...classic, fleet: shapesFleet },
  "blind-salvo": { ...classic, shots: "afloat", announce: "counts" },
};

export const MODES = [...PRESET_NAMES, "custom"] as const;
export type Mode = (typeof MODES)[number];

/** A label for lists and headings. How a game is played never depends on it. */
export function modeOf(rules: Rules): Mode {
  return PRESET_NAMES.find((name) => sameRules(PRESETS[name], rules)) ?? "custom";
}

function several(count: number, kind: ShipKind): ShipKind[] {
  return Array.from({ length: count }, () => kind);
}
