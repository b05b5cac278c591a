"use client";

import { GeistSans } from "geist/font/sans";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Panel } from "@/components/ui/panel";
import "./globals.css";

/** In place of the whole page, when even its frame cannot be drawn: the database is away. */
export default function SiteDown(): ReactNode {
  return (
    <html lang="en" className={GeistSans.variable}>
      <body>
        <title>Back soon · Battleship</title>
        <main>
          <Panel
            title="Battleship will be back soon"
            lead="The site cannot reach its games just now. They are safe, and their clocks have stopped."
          >
            <Button tone="primary" onClick={() => location.reload()}>
              Try again
            </Button>
          </Panel>
        </main>
      </body>
    </html>
  );
}
