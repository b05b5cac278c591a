import type { Metadata, Viewport } from "next";
import type { ReactNode } from "react";
import { QueueNotice } from "@/components/lobby/queue-notice";
import { QuickPlayProvider } from "@/components/lobby/quick-play-provider";
import { NoticesProvider } from "@/components/notices/notices";
import { linkPreview } from "@/components/preview/link-preview";
import { BanGate } from "@/components/shell/ban-gate";
import { FONT_CLASSES } from "@/components/shell/fonts";
import { Header } from "@/components/shell/header";
import { Hydration } from "@/components/shell/hydration";
import { OfflineNotice } from "@/components/shell/offline-notice";
import { barColours } from "@/components/shell/page-colours";
import { PageGuards } from "@/components/shell/page-guards";
import { RestartNotice } from "@/components/shell/restart-notice";
import { PageWords } from "@/components/words/page-words";
import {
  currentCaller,
  currentIdentity,
  currentShareAddress,
  currentTheme,
  currentWording,
  currentWords,
} from "@/lib/server/main/current-request";
import { services } from "@/lib/server/main/handover";
import { labels } from "@/lib/words/formats";
import { LANGUAGE_NAMES } from "@/lib/words/languages";
import "./globals.css";

export const dynamic = "force-dynamic";

export async function generateMetadata(): Promise<Metadata> {
  const t = await currentWords();
  const description = t("meta.description");
  const site = t("common.siteName");
  return {
    ...linkPreview(t, site, description),
    title: { default: site, template: labels("%s", site) },
    icons: { icon: "/icon.svg", apple: "/app-icon/180" },
    appleWebApp: { title: site },
    metadataBase: new URL((await currentShareAddress()).origin),
  };
}

export async function generateViewport(): Promise<Viewport> {
  return {
    // An on-screen keyboard then shrinks the page and covers none of it.
    interactiveWidget: "resizes-content",
    themeColor: barColours(await currentTheme()),
  };
}

export default async function RootLayout({
  children,
}: {
  children: ReactNode;
}): Promise<ReactNode> {
  const me = await currentIdentity();
  const caller = await currentCaller();
  const theme = await currentTheme();
  const { code, direction } = await currentWording();
  return (
    <html lang={code} dir={direction} data-theme={theme} className={FONT_CLASSES}>
      <body>
        <Hydration>
          <PageWords sections={["common", "error", "names", "notice", "push", "queue", "shell"]}>
            <QuickPlayProvider>
              <NoticesProvider me={me}>
                <Header
                  me={me}
                  theme={theme}
                  languages={{ current: code, names: LANGUAGE_NAMES }}
                  isAdmin={caller?.isAdmin ?? false}
                />
                <main id="content">
                  {caller?.banReason ? (
                    <BanGate reason={caller.banReason} canSignOut={caller.user.kind === "account"}>
                      {children}
                    </BanGate>
                  ) : (
                    children
                  )}
                </main>
              </NoticesProvider>
              <RestartNotice initial={services().hosting.restartAt()} />
              <QueueNotice />
              <OfflineNotice />
              <PageGuards language={code} />
            </QuickPlayProvider>
          </PageWords>
        </Hydration>
      </body>
    </html>
  );
}
