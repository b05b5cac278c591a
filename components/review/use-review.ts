import { useEffect, useState } from "react";
import { answerTo, api } from "@/lib/client/api";
import type { Failure } from "@/lib/protocol/errors";
import type { Review, ReviewProgress } from "@/lib/protocol/review";

const POLL_MS = 250;

type ReviewState = Review | ReviewProgress | Failure;

/** Asks for a game's review until it is ready or refused. The function asks again. */
export function useReview(gameId: string): [ReviewState, () => void] {
  const [state, setState] = useState<ReviewState | null>(null);
  useEffect(() => {
    if (state && !("progress" in state)) return;
    const read = async (): Promise<void> =>
      setState(await answerTo(api.games[":id"].review.$get({ param: { id: gameId } })));
    const timer = setTimeout(read, state ? POLL_MS : 0);
    return () => clearTimeout(timer);
  }, [gameId, state]);
  return [state ?? { progress: 0, ahead: 0 }, () => setState(null)];
}
