import { useState } from "react";
import type { Problem } from "@/lib/protocol/errors";
import { isOutage, watchOutage } from "./outage";
import { useOutageEnd } from "./use-outage-end";

export interface Action {
  readonly busy: boolean;
  /** Why the last attempt failed. That the site is out of reach is said only until it is back. */
  readonly problem: Problem | null;
  run(attempt: () => Promise<Problem | null>): Promise<boolean>;
  dismiss(): void;
}

/** The state of something a button does: under way, or failed for a reason. */
export function useAction(): Action {
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState<Problem | null>(null);
  useOutageEnd(() => problem && isOutage(problem) && setProblem(null));

  async function run(attempt: () => Promise<Problem | null>): Promise<boolean> {
    setBusy(true);
    setProblem(null);
    const failed = await attempt();
    if (failed && isOutage(failed)) void watchOutage();
    setProblem(failed);
    setBusy(false);
    return failed === null;
  }
  return { busy, problem, run, dismiss: () => setProblem(null) };
}
