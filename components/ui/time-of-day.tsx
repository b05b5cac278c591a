"use client";

import { memo, type ReactNode } from "react";
import { useTranslator } from "#use-translator";
import { useNow } from "@/lib/client/use-now";

interface Props {
  readonly time: number;
  readonly withSeconds?: boolean;
  readonly className?: string;
}

/**
 * With the day unless it is today. The server does not know the reader's zone, and leaves it blank.
 * Formatting is slow, and a list of moves is drawn again at each shot.
 */
export const TimeOfDay = memo(function TimeOfDay({
  time,
  withSeconds,
  className = "",
}: Props): ReactNode {
  const t = useTranslator();
  const date = new Date(time);
  const now = useNow();
  const isToday = now !== null && date.toDateString() === new Date(now).toDateString();
  const format: Intl.DateTimeFormatOptions = isToday
    ? { timeStyle: withSeconds ? "medium" : "short" }
    : { day: "numeric", month: "short", hour: "numeric", minute: "numeric" };
  return (
    <time
      dateTime={date.toISOString()}
      className={`text-xs whitespace-nowrap text-soft tabular-nums ${className}`}
    >
      {now !== null && date.toLocaleString(t.locale, format)}
    </time>
  );
});
