import type { Metadata, Viewport } from "next";
import type { ReactNode } from "react";
import { QueueNotice } from "@/components/lobby/queue-notice";
import { QuickPlayProvider } from "@/components/lobby/quick-play-context";
import { unfurl } from "@/components/preview/unfurl";
import { FONT_CLASSES } from "@/components/shell/fonts";
import { Header } from "@/components/shell/header";
import { Notices } from "@/components/shell/notices";
import { barColours } from "@/components/shell/page-colours";
import { PageGuards } from "@/components/shell/page-guards";
import {
  currentIdentity,
  currentShareAddress,
  currentTheme,
} from "@/lib/server/site/current-request";
import "./globals.css";

export const dynamic = "force-dynamic";

export async function generateMetadata(): Promise<Metadata> {
  const description = "Play Battleship with a friend or the computer. Free, and no sign-up needed.";
  return {
    ...unfurl("Battleship", description),
    title: { default: "Battleship", template: "%s · Battleship" },
    icons: { icon: "/icon.svg", apple: "/app-icon/180" },
    appleWebApp: { title: "Battleship" },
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
  const theme = await currentTheme();
  return (
    <html lang="en" data-theme={theme} className={FONT_CLASSES}>
      <body>
        <QuickPlayProvider>
          <Header me={me} theme={theme} />
          <main id="content">{children}</main>
          <QueueNotice />
          {me && <Notices />}
          <PageGuards />
        </QuickPlayProvider>
      </body>
    </html>
  );
}
