"use client";

import type { ReactNode } from "react";
import { useTranslator } from "#use-translator";
import { Button } from "@/components/ui/button";
import { ButtonLink } from "@/components/ui/button-link";
import { Panel } from "@/components/ui/panel";
import { useReloadWhenUp } from "@/lib/client/use-reload-when-up";

export default function ErrorPage({
  error,
  retry,
}: {
  error: { name: string; digest?: string };
  retry: () => void;
}): ReactNode {
  const t = useTranslator();
  // A script was asked for while the site was down, as in an upgrade. React never asks for it again.
  const lacksFile = error.name === "ChunkLoadError";
  useReloadWhenUp(lacksFile);
  return (
    <Panel title={t("shell.errorTitle")} lead={t("shell.errorLead")}>
      <Button tone="primary" onClick={lacksFile ? () => location.reload() : retry}>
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
