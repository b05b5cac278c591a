"use client";

import type { ReactNode } from "react";
import { QuickPlayContext } from "./quick-play-context";
import { useQuickPlay } from "./use-quick-play";

/** Wraps every page, so that a place in the queue outlasts the lobby. */
export function QuickPlayProvider({ children }: { children: ReactNode }): ReactNode {
  return <QuickPlayContext value={useQuickPlay()}>{children}</QuickPlayContext>;
}
