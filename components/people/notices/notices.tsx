"use client";

import type { ReactNode } from "react";
import { useIsBigScreen } from "@/components/site/shell/use-is-big-screen";
import type { Identity } from "@/lib/protocol/players";
import { NoticesContext } from "./notices-context";
import { useLiveNotices } from "./use-notices";

/** Wraps every page. */
export function NoticesProvider({
  me,
  children,
}: {
  me: Identity | null;
  children: ReactNode;
}): ReactNode {
  const notices = useLiveNotices(useIsBigScreen() ? null : me);
  return <NoticesContext value={notices}>{children}</NoticesContext>;
}
