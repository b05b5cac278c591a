import { useRouter } from "next/navigation";
import { useTransition } from "react";
import type { Problem } from "@/lib/protocol/errors";
import type { View } from "@/lib/rules";
import { callApi, isFailure } from "./api";
import { asPlayer } from "./sign-in";
import { useAction } from "./use-action";

export interface GameEntry {
  readonly busy: boolean;
  readonly problem: Problem | null;
  /** Posts a request that answers with a game, and goes to that game. */
  enter(path: string, body?: object): Promise<boolean>;
}

export function useEnterGame(signedIn: boolean): GameEntry {
  const router = useRouter();
  const { busy, problem, run } = useAction();
  const [navigating, startNavigation] = useTransition();

  const enter = (path: string, body?: object): Promise<boolean> =>
    run(async () => {
      const { answer, becameGuest } = await asPlayer(signedIn, () =>
        callApi<View>("POST", path, body),
      );
      if (isFailure(answer)) return answer.error;
      const address = `/game/${answer.id}`;
      if (becameGuest) await loadPage(address);
      else startNavigation(() => router.push(address));
      return null;
    });

  return { busy: busy || navigating, problem, enter };
}

/** Loads a page afresh. It settles only if the visitor comes back to this one. */
export function loadPage(address: string): Promise<void> {
  location.assign(address);
  return new Promise((resolve) => {
    window.addEventListener("pageshow", () => resolve(), { once: true });
  });
}
