import type { Translator } from "@/lib/words/translator";

/** Shot quality in plain words. Captain scores about 75%, and Cadet 65%. */
export function describeAim(t: Translator, quality: number | null): string | false {
  if (quality === null) return false;
  if (quality >= 0.9) return t("coach.aim.great");
  return t(quality >= 0.7 ? "coach.aim.good" : "coach.aim.learning");
}
