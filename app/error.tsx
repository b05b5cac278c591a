"use client";

import type { ReactNode } from "react";
import { useWords } from "#use-words";
import { Button } from "@/components/ui/button";
import { ButtonLink } from "@/components/ui/button-link";
import { Panel } from "@/components/ui/panel";

export default function ErrorPage({ retry }: { retry: () => void }): ReactNode {
  const t = useWords();
  return (
    <Panel title={t("shell.errorTitle")} lead={t("shell.errorLead")}>
      <Button tone="primary" onClick={retry}>
        {t("common.tryAgain")}
      </Button>
      <ButtonLink href="/">{t("common.goToLobby")}</ButtonLink>
    </Panel>
  );
}
