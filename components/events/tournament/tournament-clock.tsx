"use client";

import type { ReactNode } from "react";
import { useTranslator } from "#use-translator";
import { useNow, useNowEachSecond } from "@/lib/client/use-now";
import type { TournamentSummary } from "@/lib/server/features/tournaments/schemas";
import { closingDuration, roughDuration } from "@/lib/words/formats";

/** Nearer than this, a wait says more than the hour does. */
const COUNTED_DOWN_MS = 60 * 60_000;

/** When it starts, or how long an arena has left. */
export function TournamentClock({
  tournament: { phase, startsAt, endsAt },
}: {
  tournament: TournamentSummary & { readonly endsAt?: number | null };
}): ReactNode {
  if (phase === "open" && startsAt) return <Start at={startsAt} />;
  return phase === "running" && endsAt ? <End at={endsAt} /> : null;
}

function Start({ at }: { at: number }): ReactNode {
  const t = useTranslator();
  const now = useNow();
  if (now === null) return null;
  if (at - now < COUNTED_DOWN_MS)
    return <> · {t("tournament.startsIn", { time: roughDuration(t, (at - now) / 1000) })}</>;
  const when = new Date(at).toLocaleString(t.locale, {
    weekday: "long",
    day: "numeric",
    month: "long",
    hour: "numeric",
    minute: "numeric",
  });
  return <> · {t("tournament.starts", { when })}</>;
}

function End({ at }: { at: number }): ReactNode {
  const t = useTranslator();
  const now = useNowEachSecond();
  return (
    now !== null && (
      <span className="tournament-clock">
        <span> · </span>
        {t("common.timeLeft", { time: closingDuration(t, (at - now) / 1000) })}
      </span>
    )
  );
}
