"use client";

import type { ReactNode } from "react";
import { useTranslator } from "#use-translator";
import { useNow } from "@/lib/client/use-now";
import { roughDuration } from "@/lib/words/formats";

export function TimeLeft({ deadline }: { deadline: number }): ReactNode {
  const t = useTranslator();
  const now = useNow();
  return now !== null && t("common.timeLeft", { time: roughDuration(t, (deadline - now) / 1000) });
}
