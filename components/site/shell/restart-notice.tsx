"use client";

import type { ReactNode } from "react";
import { useTranslator } from "#use-translator";
import { TopNotice } from "@/components/ui/top-notice";
import { useHydrated } from "@/lib/client/use-hydrated";
import { useStored } from "@/lib/client/use-stored";
import { useRestart } from "./use-restart";

export function RestartNotice({ initial }: { initial: number | null }): ReactNode {
  const t = useTranslator();
  const at = useRestart(initial);
  const [dismissed, dismiss] = useStored("restart-seen", "tab");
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
