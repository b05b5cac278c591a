import { useRouter } from "next/navigation";
import { useTransition } from "react";
import type { Problem } from "@/lib/protocol/errors";
import type { View } from "@/lib/rules";
import { isFailure, postOnce } from "./api";
import { asPlayer } from "./sign-in";
import { useAction } from "./use-action";

export interface GameEntry {
  readonly busy: boolean;
  readonly problem: Problem | null;
  /** Posts a request that answers with a game, and goes to that game. */
  enter(path: string, body?: object): Promise<boolean>;
}

/** A page that would only send its visitor on to the game again should be replaced in history. */
export function useEnterGame(signedIn: boolean, history: "push" | "replace" = "push"): GameEntry {
  const router = useRouter();
  const { busy, problem, run } = useAction();
  const [navigating, startNavigation] = useTransition();

  const enter = (path: string, body?: object): Promise<boolean> =>
    run(async () => {
      const { answer, becameGuest } = await asPlayer(signedIn, () => postOnce<View>(path, body));
      if (isFailure(answer)) return answer.error;
      const address = `/game/${answer.id}`;
      if (becameGuest) await loadPage(address, history);
      else startNavigation(() => router[history](address));
      return null;
    });

  return { busy: busy || navigating, problem, enter };
}

/** Loads a page afresh. It settles only if the visitor comes back to this one. */
export function loadPage(address: string, history: "push" | "replace" = "replace"): Promise<void> {
  if (history === "push") location.assign(address);
  else location.replace(address);
  return new Promise((resolve) => {
    window.addEventListener("pageshow", () => resolve(), { once: true });
  });
}
