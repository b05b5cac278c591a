"use client";

import { type ReactNode, useEffect } from "react";
import { FONT_CLASSES } from "@/components/shell/fonts";
import { Button } from "@/components/ui/button";
import { Panel } from "@/components/ui/panel";
import { outage } from "@/lib/words/en/outage";
import { createWords } from "@/lib/words/words";
import "./globals.css";

const CHECK_MS = 3_000;

async function reloadIfHealthy(): Promise<void> {
  const health = await fetch("/api/health").catch(() => null);
  if (health?.ok) location.reload();
}

/** In place of the whole page, when even its frame cannot be drawn: the database is away. */
export default function SiteDown({ error }: { error: { digest?: string } }): ReactNode {
  // No page has been sent any messages.
  const t = createWords("en-GB", { outage });
  useEffect(() => {
    const timer = setInterval(reloadIfHealthy, CHECK_MS);
    return () => clearInterval(timer);
  }, []);
  return (
    <html lang="en" className={FONT_CLASSES}>
      <body>
        <title>{t("outage.pageTitle")}</title>
        <main>
          <Panel title={t("outage.title")} lead={t("outage.lead")}>
            <Button tone="primary" onClick={() => location.reload()}>
              {t("outage.tryAgain")}
            </Button>
            {error.digest && (
              <p className="text-sm text-soft">
                {t("outage.requestId")} <code>{error.digest}</code>
              </p>
            )}
          </Panel>
        </main>
      </body>
    </html>
  );
}
