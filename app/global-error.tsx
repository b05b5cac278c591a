"use client";

import { type ReactNode, useEffect, useState } from "react";
import { FONT_CLASSES } from "@/components/site/shell/fonts";
import { Button } from "@/components/ui/button";
import { Panel } from "@/components/ui/panel";
import { useReloadWhenUp } from "@/lib/client/use-reload-when-up";
import type { OutageWording } from "@/lib/protocol/site";
import { outage } from "@/lib/words/en/outage";
import { translatorFor } from "@/lib/words/translator";
import "./globals.css";

const IN_ENGLISH: OutageWording = { code: "en", direction: "ltr", outage };

/** No page has been sent any messages. */
function fetchWording(): Promise<OutageWording> {
  return fetch("/outage.json")
    .then((response) => response.json())
    .then((wording) => (wording.outage ? wording : IN_ENGLISH))
    .catch(() => IN_ENGLISH);
}

/** In place of the whole page, when even its frame cannot be drawn: the database is away. */
export default function SiteDown({ error }: { error: { digest?: string } }): ReactNode {
  const [wording, setWording] = useState<OutageWording | null>(null);
  const { code, direction, ...sections } = wording ?? IN_ENGLISH;
  const t = translatorFor(code, sections);
  useEffect(() => void fetchWording().then(setWording), []);
  useReloadWhenUp(true);
  return (
    <html lang={code} dir={direction} className={FONT_CLASSES}>
      <body>
        <title>{t("outage.pageTitle")}</title>
        <main hidden={!wording}>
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
