"use client";

import { usePathname } from "next/navigation";
import type { ReactNode } from "react";
import { useTranslator } from "#use-translator";
import { Button } from "@/components/ui/button";
import { StatusDot } from "@/components/ui/status-dot";
import { TopNotice } from "@/components/ui/top-notice";
import { useTabAlert } from "@/lib/client/use-tab-alert";
import { modeName } from "@/lib/words/names";
import { useSharedQuickPlay } from "./quick-play-context";

/** Away from the lobby: a reminder of the place in the queue, and the question when someone comes. */
export function QueueNotice(): ReactNode {
  const t = useTranslator();
  const { preset, status, busy, accept, cancel } = useSharedQuickPlay();
  const someoneCame = (status?.others ?? 0) > 0;
  useTabAlert(preset && someoneCame && busy ? t("queue.alert") : null);
  if (usePathname() === "/" || !preset) return null;

  return (
    <TopNotice
      dismissLabel={t("queue.leave")}
      onDismiss={cancel}
      label={t("common.quickPlay")}
      urgent={someoneCame}
    >
      <StatusDot state={someoneCame ? "on" : "waiting"} />
      <p role="status" className="flex-[1_1_8rem] leading-tight">
        {!someoneCame && t("queue.inLine", { mode: modeName(t, preset) })}
        {someoneCame &&
          (busy ? t("queue.someoneCame", { mode: modeName(t, preset) }) : t("queue.asking"))}
      </p>
      {someoneCame && busy && (
        <Button tone="primary" size="small" className="min-h-8!" onClick={accept}>
          {t("queue.accept")}
        </Button>
      )}
    </TopNotice>
  );
}
