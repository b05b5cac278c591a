"use client";

import { type ReactNode, useEffect, useState } from "react";
import { useWords } from "#use-words";
import type { TournamentSummary } from "@/lib/server/features/tournaments/protocol";
import { roughDuration } from "@/lib/words/formats";

const TICK_MS = 5_000;

/** How long until it starts, or until an arena ends. */
export function TournamentClock({
  tournament: { phase, startsAt, endsAt },
}: {
  tournament: TournamentSummary & { readonly endsAt?: number | null };
}): ReactNode {
  const t = useWords();
  const [now, setNow] = useState<number | null>(null);
  useEffect(() => {
    setNow(Date.now());
    const timer = setInterval(() => setNow(Date.now()), TICK_MS);
    return () => clearInterval(timer);
  }, []);

  const moment = { open: startsAt, running: endsAt, over: null }[phase];
  if (!moment || !now) return null;
  const time = roughDuration(t, (moment - now) / 1000);
  return (
    <> · {phase === "open" ? t("tournament.startsIn", { time }) : t("common.timeLeft", { time })}</>
  );
}
