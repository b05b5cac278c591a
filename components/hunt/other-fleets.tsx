"use client";

import { useRouter } from "next/navigation";
import { type ReactNode, useTransition } from "react";
import { useWords } from "#use-words";
import { Button } from "@/components/ui/button";
import { DialogButton } from "@/components/ui/dialog-button";
import { Link } from "@/components/ui/link";
import { ProblemText } from "@/components/ui/problem-text";
import { api, sendOnce } from "@/lib/client/api";
import { asPlayer } from "@/lib/client/sign-in";
import { type Action, useAction } from "@/lib/client/use-action";
import { loadPage, rulesForRequest } from "@/lib/client/use-enter-game";
import { addDays, type Day } from "@/lib/protocol/days";
import { isFailure } from "@/lib/protocol/errors";
import { PRESET_NAMES, type PresetName, type Rules } from "@/lib/rules";
import { type Daily, RECENT_DAYS } from "@/lib/server/features/hunts/protocol";
import { modeName } from "@/lib/words/names";
import { dayName } from "./hunt-words";
import { dailyPath } from "./use-daily";

export function EarlierDays({ daily: { today, date, recent } }: { daily: Daily }): ReactNode {
  const t = useWords();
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

/** Begins a hunt of a random fleet, and goes to it. */
export function usePractice(
  signedIn: boolean,
): Action & { begin(rules: PresetName | Rules): unknown } {
  const router = useRouter();
  const action = useAction();
  const [navigating, startNavigation] = useTransition();

  const begin = (chosen: PresetName | Rules): unknown =>
    action.run(async () => {
      const rules = typeof chosen === "string" ? chosen : rulesForRequest(chosen);
      const { answer, changedIdentity } = await asPlayer(signedIn, () =>
        sendOnce({ practice: rules }, (commandId) =>
          api.hunts.$post({ json: { rules, commandId } }),
        ),
      );
      if (isFailure(answer)) return answer.error;
      if (changedIdentity) await loadPage(`/hunt/${answer.id}`, "push");
      else startNavigation(() => router.push(`/hunt/${answer.id}`));
      return null;
    });

  return { ...action, busy: action.busy || navigating, begin };
}

/** With nobody firing back, Streak would be Classic again. */
const PRACTICE_PRESETS = PRESET_NAMES.filter((name) => name !== "streak" && name !== "arsenal");

export function PracticeButton({ signedIn }: { signedIn: boolean }): ReactNode {
  const t = useWords();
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
