"use client";

import type { ReactNode } from "react";
import { useWords } from "#use-words";
import { useHydrated } from "@/lib/client/use-hydrated";
import { roughDuration } from "@/lib/words/formats";

/** Rough enough for a device's own clock to serve. */
export function TimeLeft({ deadline }: { deadline: number }): ReactNode {
  const t = useWords();
  return (
    useHydrated() &&
    t("common.timeLeft", { time: roughDuration(t, (deadline - Date.now()) / 1000) })
  );
}
