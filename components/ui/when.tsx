"use client";

import type { ReactNode } from "react";
import { useTranslator } from "#use-translator";
import { useNow } from "@/lib/client/use-now";
import { DAY_MS } from "@/lib/protocol/days";
import type { Translator } from "@/lib/words/translator";

/** A day in words. Only the browser knows the reader's time zone, so the server leaves it blank. */
export function When({ time }: { time: number }): ReactNode {
  const t = useTranslator();
  const now = useNow();
  const date = new Date(time);
  return (
    <time dateTime={date.toISOString()}>
      {now === null ? "\u00a0" : dayOf(t, date, new Date(now))}
    </time>
  );
}

function dayOf(t: Translator, date: Date, today: Date): string {
  const midnight = (day: Date): number => new Date(day).setHours(0, 0, 0, 0);
  const daysAgo = Math.round((midnight(today) - midnight(date)) / DAY_MS);
  if (daysAgo === 0) return t("when.today");
  if (daysAgo === 1) return t("when.yesterday");
  if (daysAgo > 0 && daysAgo < 7) return date.toLocaleDateString(t.locale, { weekday: "long" });
  const year = date.getFullYear() === today.getFullYear() ? undefined : "numeric";
  return date.toLocaleDateString(t.locale, { day: "numeric", month: "short", year });
}
