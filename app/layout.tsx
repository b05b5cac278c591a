import type { Metadata, Viewport } from "next";
import type { ReactNode } from "react";
import { Drawings } from "@/components/art/drawings";
import { Vessels } from "@/components/art/vessels";
import { NewsNotice } from "@/components/people/notices/news-notice";
import { NoticesProvider } from "@/components/people/notices/notices";
import { QueueNotice } from "@/components/play/lobby/queue-notice";
import { QuickPlayProvider } from "@/components/play/lobby/quick-play-provider";
import { linkPreview } from "@/components/site/preview/link-preview";
import { BanGate } from "@/components/site/shell/ban-gate";
import { FONT_CLASSES } from "@/components/site/shell/fonts";
import { Header } from "@/components/site/shell/header";
import { Hydration } from "@/components/site/shell/hydration";
import { MeProvider } from "@/components/site/shell/me";
import { OfflineNotice } from "@/components/site/shell/offline-notice";
import { barColours } from "@/components/site/shell/page-colours";
import { PageGuards } from "@/components/site/shell/page-guards";
import { RenamedNotice } from "@/components/site/shell/renamed-notice";
import { RestartNotice } from "@/components/site/shell/restart-notice";
import { SignedOutNotice } from "@/components/site/shell/signed-out-notice";
import { PageWords } from "@/components/site/words/page-words";
import {
  currentCaller,
  currentIdentity,
  currentLocale,
  currentShareAddress,
  currentTheme,
  currentTranslator,
  isLockedOut,
} from "@/lib/server/main/current-request";
import { services } from "@/lib/server/main/handover";
import { labels } from "@/lib/words/formats";
import { LANGUAGE_NAMES } from "@/lib/words/languages";
import "./globals.css";

export const dynamic = "force-dynamic";

export async function generateMetadata(): Promise<Metadata> {
  const t = await currentTranslator();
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
  const { code, direction } = await currentLocale();
  return (
    <html lang={code} dir={direction} data-theme={theme} className={FONT_CLASSES}>
      <body>
        <svg aria-hidden="true" className="absolute size-0">
          <Drawings />
          <Vessels />
        </svg>
        <Hydration>
          <PageWords page="frame">
            <QuickPlayProvider>
              <NoticesProvider me={me}>
                <Header
                  me={me}
                  theme={theme}
                  languages={{ current: code, names: LANGUAGE_NAMES }}
                  isAdmin={caller?.isAdmin ?? false}
                  isLockedOut={await isLockedOut()}
                >
                  <SignedOutNotice signedIn={me !== null} />
                  {me && caller?.renamedFrom && <RenamedNotice me={me} from={caller.renamedFrom} />}
                  <NewsNotice />
                  <QueueNotice />
                  <RestartNotice initial={services().hosting.restartAt()} />
                  <OfflineNotice />
                </Header>
                <main id="content">
                  <MeProvider me={me}>
                    {caller?.banReason ? (
                      <BanGate reason={caller.banReason} canSignOut={caller.user.kind !== "guest"}>
                        {children}
                      </BanGate>
                    ) : (
                      children
                    )}
                  </MeProvider>
                </main>
              </NoticesProvider>
              <PageGuards language={code} me={me} />
            </QuickPlayProvider>
          </PageWords>
        </Hydration>
      </body>
    </html>
  );
}
