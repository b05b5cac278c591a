"use client";

import type { ReactNode } from "react";
import { useToday } from "@/lib/client/use-now";
import type { Run } from "@/lib/server/features/hunts/protocol";
import { streakOn } from "@/lib/server/features/hunts/protocol";

interface Props {
  readonly run: Run;
  readonly alive: ReactNode;
  readonly broken: ReactNode;
}

/** Only the browser knows the reader's date, which decides whether a streak still lives. */
export function ByStreak({ run, alive, broken }: Props): ReactNode {
  const today = useToday();
  if (!today) return <div className="invisible">{broken}</div>;
  return streakOn(today, run).current > 0 ? alive : broken;
}
