"use client";

import type { ReactNode } from "react";
import { useTranslator } from "#use-translator";
import { Button } from "@/components/ui/button";
import { DialogButton } from "@/components/ui/dialog-button";
import { Link } from "@/components/ui/link";
import { ProblemText } from "@/components/ui/problem-text";
import { addDays, type Day } from "@/lib/protocol/days";
import { PRESET_NAMES } from "@/lib/rules";
import { RECENT_DAYS } from "@/lib/server/features/hunts/protocol";
import type { Daily } from "@/lib/server/features/hunts/schemas";
import { modeName } from "@/lib/words/names";
import { dayName } from "./hunt-words";
import { dailyPath } from "./use-daily";
import { usePractice } from "./use-practice";

export function EarlierDays({ daily: { today, date, recent } }: { daily: Daily }): ReactNode {
  const t = useTranslator();
  const days = Array.from({ length: RECENT_DAYS }, (_, back) => addDays(today, -back));

  function stateOf(day: Day): string {
    const hunt = recent.find((each) => each.daily === day);
    if (!hunt) return t("daily.unplayed");
    return hunt.over ? t("common.shots", { shots: hunt.shots }) : t("daily.begun");
  }

  return (
    <DialogButton label={t("daily.earlier")} title={t("daily.earlier")}>
      {(close) => (
        <>
          <p className="text-sm text-soft">{t("daily.noStreak")}</p>
          <ul className="grid grid-cols-[repeat(auto-fill,minmax(4.25rem,1fr))] gap-1.5 text-center text-[0.8125rem]">
            {days.map((day) => (
              <li key={day}>
                <Link
                  href={dailyPath(day)}
                  aria-current={day === date && "page"}
                  onClick={close}
                  className="card block py-1.5 hover:border-soft aria-[current=page]:border-aim"
                >
                  <b className="block">{dayName(t, day, "short")}</b>{" "}
                  <span className="text-soft">{stateOf(day)}</span>
                </Link>
              </li>
            ))}
          </ul>
        </>
      )}
    </DialogButton>
  );
}

/** With nobody firing back, Streak would be Classic again. */
const PRACTICE_PRESETS = PRESET_NAMES.filter((name) => name !== "streak" && name !== "arsenal");

export function PracticeButton({ signedIn }: { signedIn: boolean }): ReactNode {
  const t = useTranslator();
  const { busy, problem, begin } = usePractice(signedIn);
  return (
    <DialogButton label={t("hunt.practice")} title={t("hunt.practiceTitle")}>
      <p className="text-sm text-soft">{t("hunt.practiceLead")}</p>
      <ProblemText problem={problem} />
      <div className="flex flex-wrap gap-2 *:flex-[1_1_8rem]">
        {PRACTICE_PRESETS.map((name) => (
          <Button key={name} disabled={busy} onClick={() => begin(name)}>
            {modeName(t, name)}
          </Button>
        ))}
      </div>
    </DialogButton>
  );
}
