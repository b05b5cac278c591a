import type { KeyMoment } from "@/lib/protocol/review";
import type { Translator } from "./translator";

/** A key moment of a review, in a sentence. */
export function wordMoment(t: Translator, moment: KeyMoment): string {
  if (moment.kind === "lead") return t("moment.lead", moment.params);
  const { cell, exact } = moment.params;
  const odds = (share: number): string => {
    if (share < 0.01) return t("common.percent.almostNone");
    return t(exact ? "common.percent.exactly" : "common.percent.about", { share });
  };
  const chance = odds(moment.params.chance);
  if (moment.kind === "wasted") return t("moment.wasted", { cell });
  if (moment.kind !== "mistake") return t(`moment.${moment.kind}`, { cell, chance });
  const { betterCell, betterChance } = moment.params;
  return t("moment.mistake", { cell, chance, betterCell, betterChance: odds(betterChance) });
}
