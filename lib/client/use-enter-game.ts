import type { InferRequestType } from "hono/client";
import type { Problem } from "@/lib/protocol/errors";
import type { View } from "@/lib/protocol/view";
import { answerTo, api, sendOnce } from "./api";
import { useEnter, type WhoEnters } from "./use-enter";

export type GameRequest = InferRequestType<typeof api.games.$post>["json"];

/** Each goes to its game, and gives whether it could. */
export interface GameEntry {
  readonly busy: boolean;
  readonly problem: Problem | null;
  create(request: GameRequest): Promise<boolean>;
  accept(code: string): Promise<boolean>;
}

/** A page that would only send its visitor on to the game again should be replaced in history. */
export function useEnterGame(who: WhoEnters, history: "push" | "replace" = "push"): GameEntry {
  const { busy, problem, enter } = useEnter(who, (game: View) => `/game/${game.id}`, history);
  return {
    busy,
    problem,
    create: (request) =>
      enter(() =>
        sendOnce(request, (commandId) => api.games.$post({ json: { ...request, commandId } })),
      ),
    accept: (code) =>
      enter(() => answerTo(api.invites[":code"].accept.$post({ param: { code }, json: {} }))),
  };
}
