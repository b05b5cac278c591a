"use client";

import { usePathname } from "next/navigation";
import { type ReactNode, useState, useSyncExternalStore } from "react";
import { useTranslator } from "#use-translator";
import { TopNotice } from "@/components/ui/top-notice";

function subscribe(listener: () => void): () => void {
  const listening = new AbortController();
  for (const change of ["online", "offline"])
    window.addEventListener(change, listener, { signal: listening.signal });
  return () => listening.abort();
}

/** For a page that was already open when the network went. */
export function OfflineNotice(): ReactNode {
  const t = useTranslator();
  const online = useSyncExternalStore(
    subscribe,
    () => navigator.onLine,
    () => true,
  );
  const [hidden, setHidden] = useState(false);
  if (online && hidden) setHidden(false);
  const needsNoNetwork = /^\/(local|offline)$/.test(usePathname());
  if (online || hidden || needsNoNetwork) return null;
  return (
    <TopNotice
      label={t("shell.offline")}
      urgent={false}
      dismissLabel={t("common.close")}
      onDismiss={() => setHidden(true)}
    >
      <p role="status" className="flex-[1_1_6rem] leading-tight">
        {t("shell.offline")}
      </p>
      <a href="/local" className="link py-1.5">
        {t("shell.playOffline")}
      </a>
    </TopNotice>
  );
}
