import { GeistMono } from "geist/font/mono";
import { GeistSans } from "geist/font/sans";
import type { Metadata, Viewport } from "next";
import type { ReactNode } from "react";
import { ChallengeNotice } from "@/components/invite/challenge-notice";
import { QueueNotice } from "@/components/lobby/queue-notice";
import { QuickPlayProvider } from "@/components/lobby/quick-play-context";
import { unfurl } from "@/components/preview/unfurl";
import { Header } from "@/components/shell/header";
import { currentIdentity, currentShareAddress } from "@/lib/server/site/current-request";
import "./globals.css";

export const dynamic = "force-dynamic";

export async function generateMetadata(): Promise<Metadata> {
  const description = "Play Battleship with a friend or the computer. Free, and no sign-up needed.";
  return {
    ...unfurl("Battleship", description),
    title: { default: "Battleship", template: "%s · Battleship" },
    metadataBase: new URL((await currentShareAddress()).origin),
  };
}

export const viewport: Viewport = {
  // An on-screen keyboard then shrinks the page and covers none of it.
  interactiveWidget: "resizes-content",
  themeColor: [
    { media: "(prefers-color-scheme: light)", color: "#f6f3ec" },
    { media: "(prefers-color-scheme: dark)", color: "#0b1622" },
  ],
};

export default async function RootLayout({
  children,
}: {
  children: ReactNode;
}): Promise<ReactNode> {
  const me = await currentIdentity();
  return (
    <html lang="en" className={`${GeistSans.variable} ${GeistMono.variable}`}>
      <body>
        <QuickPlayProvider>
          <Header me={me} />
          <main>{children}</main>
          <QueueNotice />
          {me && <ChallengeNotice />}
        </QuickPlayProvider>
      </body>
    </html>
  );
}
