import type { View } from "@/lib/protocol/view";
import {
  DAY_SECONDS,
  hasShapes,
  isArmed,
  isPlayedOverDays,
  modeOf,
  type PresetName,
  type Rules,
  weaponsIn,
} from "@/lib/rules";
import { labels, listOf, sentences } from "@/lib/words/formats";
import { modeName } from "@/lib/words/names";
import type { Translator } from "@/lib/words/translator";

export function describePreset(t: Translator, preset: PresetName): string {
  return t(`rules.preset.${preset}`);
}

export function clockName(t: Translator, turnSeconds: number | null): string {
  if (turnSeconds === null) return t("rules.noClock");
  if (isPlayedOverDays({ turnSeconds }))
    return t("rules.daysATurn", { days: turnSeconds / DAY_SECONDS });
  if (turnSeconds % 60 === 0) return t("rules.minutesATurn", { minutes: turnSeconds / 60 });
  return t("rules.secondsATurn", { seconds: turnSeconds });
}

/** The whole rules record in sentences. Only the usual way of naming ships goes unsaid. */
export function describeRules(t: Translator, rules: Rules): string {
  const { rows, columns, fleet, shots, again, spacing, announce, weapons, land } = rules;
  const counts = weaponsIn(weapons).map((weapon) =>
    t(`rules.count.${weapon}`, { count: weapons[weapon] }),
  );
  return sentences(
    t("rules.board", { ships: fleet.length, rows, columns }),
    land && t("rules.land", { cells: land.length }),
    hasShapes(rules) && t("rules.shapes"),
    shots === "afloat" ? t("rules.shotsAfloat") : t("rules.shots", { shots }),
    again && t("rules.again"),
    t(`rules.spacing.${spacing}`),
    announce !== "sinkings" && t(`rules.announce.${announce}`),
    isArmed(rules) && t("rules.weapons", { weapons: listOf(t, counts) }),
  );
}

export type Terms = Pick<View, "rules" | "turnSeconds" | "rated" | "seats" | "teams">;

export function setupName(
  t: Translator,
  { rules, turnSeconds, rated, seats, teams }: Terms,
): string {
  return labels(
    seats !== undefined && t("rules.table", { seats }),
    teams && t("rules.teams"),
    modeName(t, modeOf(rules)),
    rated && t("rules.rated"),
    clockName(t, turnSeconds),
  );
}
