"use client";

import type { ReactNode } from "react";
import { useWords } from "#use-words";
import { useHydrated } from "@/lib/client/use-hydrated";

interface Props {
  readonly time: number;
  readonly withSeconds?: boolean;
  readonly className?: string;
}

/** With the day unless it is today. The server does not know the reader's zone, and leaves it blank. */
export function TimeOfDay({ time, withSeconds, className = "" }: Props): ReactNode {
  const t = useWords();
  const date = new Date(time);
  const isToday = date.toDateString() === new Date().toDateString();
  const format: Intl.DateTimeFormatOptions = isToday
    ? { timeStyle: withSeconds ? "medium" : "short" }
    : { day: "numeric", month: "short", hour: "numeric", minute: "numeric" };
  return (
    <time
      dateTime={date.toISOString()}
      className={`text-xs whitespace-nowrap text-soft tabular-nums ${className}`}
    >
      {useHydrated() && date.toLocaleString(t.locale, format)}
    </time>
  );
}
