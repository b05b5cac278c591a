"use client";

import type { ReactNode } from "react";
import { useWords } from "#use-words";
import { Button } from "@/components/ui/button";
import { ButtonLink } from "@/components/ui/button-link";
import { Panel } from "@/components/ui/panel";

export default function ErrorPage({
  error,
  retry,
}: {
  error: { digest?: string };
  retry: () => void;
}): ReactNode {
  const t = useWords();
  return (
    <Panel title={t("shell.errorTitle")} lead={t("shell.errorLead")}>
      <Button tone="primary" onClick={retry}>
        {t("common.tryAgain")}
      </Button>
      <ButtonLink href="/">{t("common.goToLobby")}</ButtonLink>
      {error.digest && (
        <p className="text-sm text-soft">
          {t.rich("shell.errorId", {
            id: error.digest,
            code: (id) => <code className="select-all">{id}</code>,
          })}
        </p>
      )}
    </Panel>
  );
}
