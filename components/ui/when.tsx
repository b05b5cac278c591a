"use client";

import type { ReactNode } from "react";
import { useWords } from "#use-words";
import { useHydrated } from "@/lib/client/use-hydrated";
import { DAY_MS } from "@/lib/protocol/days";
import type { Words } from "@/lib/words/words";

/** A day in words. Only the browser knows the reader's time zone, so the server leaves it blank. */
export function When({ time }: { time: number }): ReactNode {
  const t = useWords();
  const date = new Date(time);
  return <time dateTime={date.toISOString()}>{useHydrated() ? dayOf(t, date) : "\u00a0"}</time>;
}

function dayOf(t: Words, date: Date): string {
  const today = new Date();
  const midnight = (day: Date): number => new Date(day).setHours(0, 0, 0, 0);
  const daysAgo = Math.round((midnight(today) - midnight(date)) / DAY_MS);
  if (daysAgo === 0) return t("when.today");
  if (daysAgo === 1) return t("when.yesterday");
  if (daysAgo > 0 && daysAgo < 7) return date.toLocaleDateString(t.locale, { weekday: "long" });
  const year = date.getFullYear() === today.getFullYear() ? undefined : "numeric";
  return date.toLocaleDateString(t.locale, { day: "numeric", month: "short", year });
}
