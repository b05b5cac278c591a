"use client";

import { createContext, type ReactNode, useContext } from "react";
import { type QuickPlay, useQuickPlay } from "@/lib/client/use-quick-play";

const QuickPlayContext = createContext<QuickPlay | null>(null);

/** Wraps every page, so that a place in the queue outlasts the lobby. */
export function QuickPlayProvider({ children }: { children: ReactNode }): ReactNode {
  return <QuickPlayContext value={useQuickPlay()}>{children}</QuickPlayContext>;
}

export function useSharedQuickPlay(): QuickPlay {
  const quickPlay = useContext(QuickPlayContext);
  if (!quickPlay) throw new Error("QuickPlayProvider is missing.");
  return quickPlay;
}
