import { useSearchParams } from "next/navigation";
import { useState } from "react";

/** Whose shots are open, which shot, and for which lesson. What is null is left to the coach. */
export interface ReviewPlace {
  readonly seat: string | null;
  readonly shot: string | null;
  readonly lesson: string | null;
}

/** The place is kept in the address, so Back returns to it and a plain link opens the first lesson. */
export function useReviewPlace(): [ReviewPlace, (place: ReviewPlace) => void] {
  const query = useSearchParams();
  const [place, setPlace] = useState<ReviewPlace>({
    seat: query.get("seat"),
    shot: query.get("shot"),
    lesson: query.get("lesson"),
  });

  function moveTo(next: ReviewPlace): void {
    setPlace(next);
    const parts = Object.entries(next).filter(([, value]) => value !== null);
    try {
      history.replaceState(null, "", `?${new URLSearchParams(parts)}`);
    } catch {
      // Safari refuses more than 100 changes in 10 seconds, which a dragged slider can make.
    }
  }

  return [place, moveTo];
}
