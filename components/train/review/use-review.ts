import { useEffect, useEffectEvent, useState } from "react";
import { answerTo, api } from "@/lib/client/api";
import { useOutageEnd } from "@/lib/client/use-outage-end";
import { type Failure, isFailure } from "@/lib/protocol/errors";
import type { Review, ReviewProgress } from "@/lib/protocol/review";
import type { Seat } from "@/lib/rules";
import { atSeat } from "@/lib/rules";
import type { Coaching } from "./lesson-teaser";

const POLL_MS = { yes: 250, no: 1_000 } as const;

type Hurry = keyof typeof POLL_MS;
type ReviewState = Review | ReviewProgress | Failure;

export interface ReviewSource {
  ask(hurry: Hurry): Promise<ReviewState>;
  /** Between two askings, where the usual pause is too short. */
  readonly pauseMs?: number;
}

export function gameReviewSource(id: string): ReviewSource {
  return {
    ask: (hurry) => answerTo(api.games[":id"].review.$get({ param: { id }, query: { hurry } })),
  };
}

/** Asks until the review is ready or refused, unless `hurry` is null. The function asks again. */
export function useReview(source: ReviewSource, hurry: Hurry | null): [ReviewState, () => void] {
  const [state, setState] = useState<ReviewState | null>(null);
  const read = useEffectEvent(async (asked: Hurry) => setState(await source.ask(asked)));

  useEffect(() => {
    if (!hurry || (state && !("progress" in state))) return;
    const timer = setTimeout(() => read(hurry), state ? (source.pauseMs ?? POLL_MS[hurry]) : 0);
    return () => clearTimeout(timer);
  }, [hurry, state, source.pauseMs]);

  useOutageEnd(() => state && isFailure(state) && setState(null));

  return [state ?? { progress: 0, ahead: 0 }, () => setState(null)];
}

/** One seat's figures for a result card. Nothing is asked while there is no seat. */
export function useCoaching(source: ReviewSource, seat: Seat | null): Coaching {
  const [state] = useReview(source, seat === null ? null : "no");
  if (isFailure(state)) return "failed";
  return seat === null || "progress" in state ? "pending" : atSeat(state.players, seat);
}

export function huntReviewSource(id: string): ReviewSource {
  return {
    ask: (hurry) => answerTo(api.hunts[":id"].review.$get({ param: { id }, query: { hurry } })),
  };
}
