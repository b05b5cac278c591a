"use client";

import type { ReactNode } from "react";
import { useState } from "react";
import { useTranslator } from "#use-translator";
import { Choice } from "@/components/ui/choice";
import { ProblemText } from "@/components/ui/problem-text";
import { api, submitTo } from "@/lib/client/api";
import { useAction } from "@/lib/client/use-action";
import { REACHES, type Reach } from "@/lib/protocol/players";

/** Who can find this player. With `chosen` null they have not said, and neither is marked. */
export function ReachChoice({ chosen }: { chosen: Reach | null }): ReactNode {
  const t = useTranslator();
  const { problem, run } = useAction();
  const [reach, setReach] = useState(chosen);

  async function choose(wanted: Reach | null): Promise<void> {
    if (!wanted) return;
    setReach(wanted);
    const save = api.me.privacy.$post({ json: { reach: wanted } });
    if (!(await run(() => submitTo(save, () => {})))) setReach(reach);
  }

  return (
    <div className="flex flex-col gap-2">
      <Choice
        legend={t("reach.title")}
        hideLegend
        options={REACHES.map((value) => ({ value, label: t(`reach.choice.${value}`) }))}
        value={reach}
        onChange={choose}
      />
      <p className="text-sm text-soft">{t(`reach.hint.${reach ?? "people"}`)}</p>
      <ProblemText problem={problem} />
    </div>
  );
}

/** For an account that was a guest, until it answers. */
export function ReachQuestion({ className = "" }: { className?: string }): ReactNode {
  const t = useTranslator();
  return (
    <section aria-label={t("reach.title")} className={`flex flex-col gap-2 ${className}`}>
      <h2 className="font-bold">{t("reach.title")}</h2>
      <ReachChoice chosen={null} />
    </section>
  );
}
