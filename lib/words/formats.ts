import type { Translator } from "./translator";

/** "A, B and C". */
export function listOf(t: Translator, items: readonly string[]): string {
  return new Intl.ListFormat(t.locale).format(items);
}

/** "A, B, C": separate facts, such as those that a screen reader says of a cell. */
export function factsOf(
  t: Translator,
  items: readonly (string | false | null | undefined)[],
): string {
  // Intl has no such list: in most languages even its narrowest says "and".
  return items.filter(Boolean).join(t("common.comma"));
}

export function decimal(t: Translator, amount: number, decimals = 0): string {
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  return amount.toLocaleString(t.locale, { ...digits, useGrouping: false });
}

/** With a true minus sign, which is as wide as a plus. What rounds to nothing has a plus. */
export function signed(t: Translator, amount: number, decimals = 0): string {
  const isLoss = Number(amount.toFixed(decimals)) < 0;
  return t(isLoss ? "common.minus" : "common.plus", {
    amount: decimal(t, Math.abs(amount), decimals),
  });
}

/** Only the impossible is 0%, and only the certain is 100%. */
export function extremeOf(share: number): "almostNone" | "almostAll" | null {
  if (share > 0 && share < 0.005) return "almostNone";
  return share >= 0.995 && share < 1 - 1e-9 ? "almostAll" : null;
}

export function percent(t: Translator, share: number, isEstimate = false): string {
  const extreme = extremeOf(share);
  if (extreme) return t(`common.percent.${extreme}`);
  return t(isEstimate ? "common.percent.about" : "common.percent.exactly", { share });
}

/** In its largest unit: "3 days", "5 h" or "12 min". */
export function roughDuration(t: Translator, seconds: number): string {
  const hours = seconds / 3600;
  if (hours >= 36) return t("common.days", { days: Math.round(hours / 24) });
  if (hours >= 2) return t("common.hours", { hours: Math.floor(hours) });
  return t("common.minutes", { minutes: Math.max(Math.ceil(seconds / 60), 0) });
}

/** The same, but in seconds for the last minute and a half. */
export function closingDuration(t: Translator, seconds: number): string {
  if (seconds > 90) return roughDuration(t, seconds);
  return t("common.seconds", { seconds: Math.max(Math.ceil(seconds), 0) });
}

/** Whole sentences, one after another. */
export function sentences(...parts: readonly (string | false | null | undefined)[]): string {
  // A full-width stop has its own space.
  return parts
    .filter(Boolean)
    .join(" ")
    .replace(/([。！？]) /g, "$1");
}

/** Labels that each stand alone, in a line: "Classic · rated · no clock". */
export function labels(...parts: readonly (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join(" · ");
}
