import type { InferRequestType } from "hono/client";
import { useRouter } from "next/navigation";
import { useTransition } from "react";
import { type Failure, isFailure, type Problem } from "@/lib/protocol/errors";
import type { View } from "@/lib/protocol/view";
import type { Rules } from "@/lib/rules";
import { answerTo, api, sendOnce } from "./api";
import { asPlayer } from "./sign-in";
import { useAction } from "./use-action";

export type GameRequest = InferRequestType<typeof api.games.$post>["json"];

export interface WhoEnters {
  readonly signedIn: boolean;
  /** A name to take first. */
  readonly newName?: string;
}

/** Each goes to its game, and gives whether it could. */
export interface GameEntry {
  readonly busy: boolean;
  readonly problem: Problem | null;
  create(request: GameRequest): Promise<boolean>;
  accept(code: string): Promise<boolean>;
}

/** A page that would only send its visitor on to the game again should be replaced in history. */
export function useEnterGame(
  { signedIn, newName }: WhoEnters,
  history: "push" | "replace" = "push",
): GameEntry {
  const router = useRouter();
  const { busy, problem, run } = useAction();
  const [navigating, startNavigation] = useTransition();

  const enter = (request: () => Promise<View | Failure>): Promise<boolean> =>
    run(async () => {
      const { answer, changedIdentity } = await asPlayer(signedIn, request, newName);
      if (isFailure(answer)) return answer.error;
      const address = `/game/${answer.id}`;
      if (changedIdentity) await loadPage(address, history);
      else startNavigation(() => router[history](address));
      return null;
    });

  return {
    busy: busy || navigating,
    problem,
    create: (request) =>
      enter(() =>
        sendOnce(request, (commandId) => api.games.$post({ json: { ...request, commandId } })),
      ),
    accept: (code) =>
      enter(() => answerTo(api.invites[":code"].accept.$post({ param: { code }, json: {} }))),
  };
}

/** Loads a page afresh. It settles only if the visitor comes back to this one. */
export function loadPage(address: string, history: "push" | "replace" = "replace"): Promise<void> {
  if (history === "push") location.assign(address);
  else location.replace(address);
  return new Promise((resolve) => {
    window.addEventListener("pageshow", () => resolve(), { once: true });
  });
}

/** A request's lists are not read-only. */
export function rulesForRequest(rules: Rules): GameRequest["rules"] {
  return { ...rules, fleet: [...rules.fleet] };
}
