import type { ReactNode } from "react";
import { useTranslator } from "#use-translator";
import { ButtonLink } from "@/components/ui/button-link";
import { Panel } from "@/components/ui/panel";

export default function NotFound(): ReactNode {
  const t = useTranslator();
  return (
    <Panel title={t("notFound.title")} lead={t("notFound.lead")}>
      <ButtonLink href="/" tone="primary">
        {t("common.goToLobby")}
      </ButtonLink>
    </Panel>
  );
}
