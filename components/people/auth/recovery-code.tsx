import type { ReactNode } from "react";
import { useTranslator } from "#use-translator";
import { Button } from "@/components/ui/button";
import { CopyField } from "@/components/ui/copy-field";
import { Panel } from "@/components/ui/panel";
import { loadPage } from "@/lib/client/load-page";

export function RecoveryCodePanel({
  code,
  next,
  children,
}: {
  code: string;
  next: string;
  children?: ReactNode;
}): ReactNode {
  const t = useTranslator();
  return (
    <Panel title={t("auth.saveCode")} lead={t("password.recoveryAdvice")}>
      <CopyField label={t("password.recoveryCode")} value={code} wraps />
      {children}
      <Button onClick={() => loadPage(next)}>{t("auth.savedCode")}</Button>
    </Panel>
  );
}
