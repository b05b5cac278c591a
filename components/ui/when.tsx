"use client";

import type { ReactNode } from "react";
import { useHydrated } from "@/lib/client/use-hydrated";

const DAY_MS = 24 * 60 * 60 * 1000;

/** A day in words. Only the browser knows the reader's time zone, so the server leaves it blank. */
export function When({ time }: { time: number }): ReactNode {
  const date = new Date(time);
  return <time dateTime={date.toISOString()}>{useHydrated() ? dayOf(date) : "\u00a0"}</time>;
}

function dayOf(date: Date): string {
  const today = new Date();
  const midnight = (day: Date): number => new Date(day).setHours(0, 0, 0, 0);
  const daysAgo = Math.round((midnight(today) - midnight(date)) / DAY_MS);
  if (daysAgo === 0) return "Today";
  if (daysAgo === 1) return "Yesterday";
  if (daysAgo > 0 && daysAgo < 7) return date.toLocaleDateString("en-GB", { weekday: "long" });
  const year = date.getFullYear() === today.getFullYear() ? undefined : "numeric";
  return date.toLocaleDateString("en-GB", { day: "numeric", month: "short", year });
}
