"use client";

import { type ReactNode, useEffect } from "react";
import { FONT_CLASSES } from "@/components/shell/fonts";
import { Button } from "@/components/ui/button";
import { Panel } from "@/components/ui/panel";
import "./globals.css";

const CHECK_MS = 3_000;

async function reloadIfHealthy(): Promise<void> {
  const health = await fetch("/api/health").catch(() => null);
  if (health?.ok) location.reload();
}

/** In place of the whole page, when even its frame cannot be drawn: the database is away. */
export default function SiteDown(): ReactNode {
  useEffect(() => {
    const timer = setInterval(reloadIfHealthy, CHECK_MS);
    return () => clearInterval(timer);
  }, []);
  return (
    <html lang="en" className={FONT_CLASSES}>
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
