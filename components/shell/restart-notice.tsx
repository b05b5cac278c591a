"use client";

import type { ReactNode } from "react";
import { useWords } from "#use-words";
import { TopNotice } from "@/components/ui/top-notice";
import { useHydrated } from "@/lib/client/use-hydrated";
import { useRemembered } from "@/lib/client/use-remembered";
import { useRestart } from "./use-restart";

export function RestartNotice({ initial }: { initial: number | null }): ReactNode {
  const t = useWords();
  const at = useRestart(initial);
  const [dismissed, dismiss] = useRemembered("restart-seen", "tab");
  if (!useHydrated() || at === null || dismissed === `${at}`) return null;
  const time = new Date(at).toLocaleTimeString(t.locale, { timeStyle: "short" });
  return (
    <TopNotice
      label={t("shell.restart")}
      urgent
      dismissLabel={t("common.close")}
      onDismiss={() => dismiss(`${at}`)}
    >
      <p role="alert" className="flex-[1_1_6rem] py-1 leading-tight">
        {t("shell.restartAt", { time })}
      </p>
    </TopNotice>
  );
}
