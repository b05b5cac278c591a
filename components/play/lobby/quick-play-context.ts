import { createContext, useContext } from "react";
import type { WhoEnters } from "@/lib/client/use-enter";
import type { Problem } from "@/lib/protocol/errors";
import type { PresetName } from "@/lib/rules";
import type { QueueStatus } from "@/lib/server/features/lobby/schemas";

export interface QuickPlay {
  /** What this tab is waiting for, or null. */
  readonly preset: PresetName | null;
  /** Null until the server has answered. */
  readonly status: QueueStatus | null;
  /** Away from the lobby, a player is asked before being paired. */
  readonly busy: boolean;
  readonly problem: Problem | string | null;
  start(preset: PresetName, who: WhoEnters): Promise<Problem | null>;
  accept(): void;
  cancel(): void;
}

export const QuickPlayContext = createContext<QuickPlay | null>(null);

export function useSharedQuickPlay(): QuickPlay {
  const quickPlay = useContext(QuickPlayContext);
  if (!quickPlay) throw new Error("QuickPlayProvider is missing.");
  return quickPlay;
}
