"use client";

import type { ReactNode } from "react";
import { useState } from "react";
import { useTranslator } from "#use-translator";
import { TopNotice } from "@/components/ui/top-notice";
import { answerTo, api } from "@/lib/client/api";
import type { Identity } from "@/lib/protocol/players";
import { isolated } from "@/lib/protocol/visible-text";
import { playerName } from "@/lib/words/names";

export function RenamedNotice({ me, from }: { me: Identity; from: string }): ReactNode {
  const t = useTranslator();
  const [dismissed, dismiss] = useState<string | null>(null);
  if (dismissed === from) return null;
  return (
    <TopNotice
      label={t("shell.renamedLabel")}
      urgent
      dismissLabel={t("common.close")}
      onDismiss={() => {
        dismiss(from);
        void answerTo(api.me.renaming.$delete());
      }}
    >
      <p role="status" className="flex-[1_1_6rem] py-1 leading-tight wrap-anywhere">
        {t("shell.renamed", { from: isolated(from), name: playerName(t, me) })}
      </p>
    </TopNotice>
  );
}
