"use client";

import { type ReactNode, useEffect, useState } from "react";
import { useTranslator } from "#use-translator";
import { Button } from "@/components/ui/button";
import { StatusDot } from "@/components/ui/status-dot";
import type { PresetName } from "@/lib/rules";
import type { QueueStatus } from "@/lib/server/features/lobby/schemas";
import { modeName } from "@/lib/words/names";
import { useLinkLost } from "./use-link-lost";

const OFFER_AFTER_MS = 5_000;

interface Props {
  readonly preset: PresetName;
  readonly status: QueueStatus | null;
  readonly onCancel: () => void;
}

export function QueueWait({ preset, status, onCancel }: Props): ReactNode {
  const t = useTranslator();
  const [waitedLong, setWaitedLong] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setWaitedLong(true), OFFER_AFTER_MS);
    return () => clearTimeout(timer);
  }, []);
  const lost = useLinkLost();
  const alone = status?.othersOnline === 0;

  function outlook(): string {
    if (lost) return t("lobby.backInLine");
    if (status?.others) return t("lobby.someoneBusy");
    if (alone) return t("lobby.alone");
    return waitedLong ? t("lobby.nobodyWaiting") : "";
  }

  return (
    <div className="card arrive flex flex-[2_1_18rem] flex-col justify-center gap-1.5 border-aim px-4 py-3">
      <div className="flex items-center gap-3">
        <StatusDot state={lost ? "off" : "waiting"} />
        <p role="status" className="flex-1">
          <b className="block">
            {lost ? t("common.connectionLost") : t("lobby.looking", { mode: modeName(t, preset) })}
          </b>{" "}
          <span className="text-[0.9375rem] text-soft">{outlook()}</span>
        </p>
        <Button size="small" autoFocus onClick={onCancel}>
          {t("lobby.cancel")}
        </Button>
      </div>
      {!lost && (alone || waitedLong) && (
        <p className="text-sm text-soft">{t("lobby.keepPlace")}</p>
      )}
    </div>
  );
}
