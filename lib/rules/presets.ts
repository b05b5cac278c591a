import { type Rules, type ShipKind, sameRules } from "./rules";

const classic: Rules = {
  rows: 10,
  columns: 10,
  fleet: [
    { name: "Carrier", length: 5 },
    { name: "Battleship", length: 4 },
    { name: "Cruiser", length: 3 },
    { name: "Submarine", length: 3 },
    { name: "Destroyer", length: 2 },
  ],
  spacing: "touching",
  shots: 1,
  again: false,
  announce: "sinkings",
};

const seaBattleFleet = [
  ...several(1, { name: "Battleship", length: 4 }),
  ...several(2, { name: "Cruiser", length: 3 }),
  ...several(3, { name: "Destroyer", length: 2 }),
  ...several(4, { name: "Patrol boat", length: 1 }),
];

export const PRESET_NAMES = ["classic", "salvo", "streak", "sea-battle"] as const;
export type PresetName = (typeof PRESET_NAMES)[number];

export const PRESETS: Readonly<Record<PresetName, Rules>> = {
  classic,
  salvo: { ...classic, shots: "afloat" },
  streak: { ...classic, again: true },
  "sea-battle": { ...classic, fleet: seaBattleFleet, spacing: "apart", again: true },
};

export type Mode = PresetName | "custom";

/** A label for lists and headings. How a game is played never depends on it. */
export function modeOf(rules: Rules): Mode {
  return PRESET_NAMES.find((name) => sameRules(PRESETS[name], rules)) ?? "custom";
}

function several(count: number, kind: ShipKind): ShipKind[] {
  return Array.from({ length: count }, () => kind);
}
