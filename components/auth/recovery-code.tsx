import type { ReactNode } from "react";
import { useWords } from "#use-words";
import { loadPage } from "@/lib/client/load-page";
import { Button } from "../ui/button";
import { CopyField } from "../ui/copy-field";
import { Panel } from "../ui/panel";

export function RecoveryCodePanel({ code, next }: { code: string; next: string }): ReactNode {
  const t = useWords();
  return (
    <Panel title={t("auth.saveCode")} lead={t("password.recoveryAdvice")}>
      <CopyField label={t("password.recoveryCode")} value={code} wraps />
      <Button onClick={() => loadPage(next)}>{t("auth.savedCode")}</Button>
    </Panel>
  );
}
