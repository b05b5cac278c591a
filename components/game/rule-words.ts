import {
  type Mode,
  modeOf,
  type PresetName,
  type Rules,
  type Spacing,
  type View,
} from "@/lib/rules";
import { count } from "../ui/words";

export const MODE_NAMES: Readonly<Record<Mode, string>> = {
  classic: "Classic",
  salvo: "Salvo",
  streak: "Streak",
  "sea-battle": "Sea Battle",
  custom: "Custom",
};

export const MODE_LINES: Readonly<Record<PresetName, string>> = {
  classic: "Five ships, one shot a turn.",
  salvo: "Fire a volley: one shot for each of your ships still afloat.",
  streak: "Keep firing for as long as you hit.",
  "sea-battle": "Ten ships that may not touch, and a hit earns another shot.",
};

const SPACING_SENTENCES: Readonly<Record<Spacing, string>> = {
  touching: "Ships may touch.",
  corners: "Ships may meet only at corners.",
  apart: "Ships may not touch, even at corners.",
};

export function modeName(rules: Rules): string {
  return MODE_NAMES[modeOf(rules)];
}

export function clockName(turnSeconds: number | null): string {
  if (turnSeconds === null) return "no clock";
  return turnSeconds % 60 === 0 ? `${turnSeconds / 60} min a turn` : `${turnSeconds} s a turn`;
}

/** The whole rules record in sentences. Only the usual way of naming ships goes unsaid. */
export function describeRules(rules: Rules): string {
  const shots =
    rules.shots === "afloat"
      ? "One shot a turn for each of your ships afloat."
      : `${rules.shots === 1 ? "One shot" : `${rules.shots} shots`} a turn.`;
  return [
    `${count(rules.fleet.length, "ship")} on ${rules.rows} × ${rules.columns}.`,
    shots,
    rules.again && "A hit earns another turn.",
    SPACING_SENTENCES[rules.spacing],
    rules.announce === "hits" && "Every hit names its ship.",
  ]
    .filter(Boolean)
    .join(" ");
}

export type Terms = Pick<View, "rules" | "turnSeconds" | "rated">;

export function setupName({ rules, turnSeconds, rated }: Terms): string {
  return `${modeName(rules)}${rated ? " · rated" : ""} · ${clockName(turnSeconds)}`;
}
