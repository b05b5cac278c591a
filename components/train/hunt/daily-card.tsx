"use client";

import type { ReactNode } from "react";
import { useTranslator } from "#use-translator";
import { displayOf } from "@/components/board/display/display-of";
import { Reticle } from "@/components/board/drawing/marks";
import { Sea } from "@/components/board/drawing/sea";
import { ButtonLink } from "@/components/ui/button-link";
import { isFailure } from "@/lib/protocol/errors";
import { PRESETS, pointOf } from "@/lib/rules";
import { useDaily } from "./use-daily";

const AIM = pointOf("E6");

/** The lobby's way to today's fleet. It has its size before it knows what to show. */
export function DailyCard(): ReactNode {
  const t = useTranslator();
  const [answer] = useDaily();
  const daily = answer && !isFailure(answer) ? answer : null;
  const shots = daily?.hunt?.shots ?? [];
  const days = daily?.streak.current ?? 0;

  // A hunt that midnight interrupted is still the one in hand.
  const title =
    daily && daily.date !== daily.today ? t("dailyCard.yesterday") : t("dailyCard.title");

  function label(): string {
    if (shots.length === 0) return t("dailyCard.begin");
    const values = { shots: shots.length };
    return daily?.hunt?.over ? t("dailyCard.done", values) : t("dailyCard.goOn", values);
  }

  return (
    <section
      aria-label={title}
      className="card grid grid-cols-[min(7rem,35%)_minmax(0,1fr)] gap-x-4 gap-y-2.5 p-4 md:grid-cols-1"
    >
      <div className="flex flex-wrap items-baseline justify-between gap-x-3 max-md:flex-col max-md:justify-start">
        <h2 className="text-xl font-bold tracking-tight">{title}</h2>
        <p className="text-sm text-soft">
          {days > 0 ? t("dailyCard.streak", { days }) : t("dailyCard.lead")}
        </p>
      </div>
      <div className="max-md:order-first max-md:row-span-2">
        <Sea
          display={displayOf(PRESETS.classic, { fleet: null, shots })}
          highlighted={shots.length === 0 ? AIM : null}
        >
          {shots.length === 0 && <Reticle point={AIM} />}
        </Sea>
      </div>
      <ButtonLink
        href="/daily"
        tone={daily?.hunt?.over ? "plain" : "primary"}
        className="self-end px-2! text-center"
      >
        {label()}
      </ButtonLink>
    </section>
  );
}
