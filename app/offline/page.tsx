import type { ReactNode } from "react";
import { useTranslator } from "#use-translator";
import { buttonClass } from "@/components/ui/button-style";
import { Panel } from "@/components/ui/panel";
import { titled } from "@/lib/server/main/current-request";

export const generateMetadata = titled((t) => t("shell.offline"), { robots: "noindex" });

/** The service worker shows this in place of any page that cannot be reached. */
export default function OfflinePage(): ReactNode {
  const t = useTranslator();
  return (
    <Panel title={t("shell.offline")} lead={t("offline.lead")}>
      <a href="/local" className={buttonClass({ tone: "primary" })}>
        {t("shell.playOffline")}
      </a>
      <a href="/" className={buttonClass({})}>
        {t("common.goToLobby")}
      </a>
    </Panel>
  );
}
