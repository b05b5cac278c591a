import { useRouter } from "next/navigation";
import { useEffect, useEffectEvent, useRef } from "react";
import { api, submitTo } from "@/lib/client/api";
import { useAction } from "@/lib/client/use-action";
import type { Problem } from "@/lib/protocol/errors";

interface NameInQueue {
  readonly problem: Problem | null;
  /** For when the player has finished typing. */
  take(): void;
}

/** A waiting player presses nothing more on the way into a game, so a new name is sent by itself. */
export function useNameInQueue(newName: string | undefined, isWaiting: boolean): NameInQueue {
  const router = useRouter();
  const { problem, run } = useAction();
  const taken = useRef<string | undefined>(undefined);

  async function send(): Promise<void> {
    if (!newName || newName === taken.current) return;
    taken.current = newName;
    const request = api.me.name.$post({ json: { name: newName } });
    if (!(await run(() => submitTo(request, () => router.refresh())))) taken.current = undefined;
  }

  // An opponent can come while the cursor is still in the field.
  const sendAsWaitEnds = useEffectEvent(send);
  useEffect(() => (isWaiting ? () => void sendAsWaitEnds() : undefined), [isWaiting]);

  return { problem: newName ? problem : null, take: () => void (isWaiting && send()) };
}
