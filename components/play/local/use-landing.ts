import { useEffect, useState } from "react";

const LANDING_MS = 1_200;

interface Landing {
  readonly isLanding: boolean;
  /** Starts the wait again, so that a run of taps cannot outlast it. */
  prolong(): void;
}

/** The short time after each move in which its shooter reads the result. */
export function useLanding(moveCount: number): Landing {
  const [landed, setLanded] = useState(moveCount);
  const [taps, setTaps] = useState(0);
  const isLanding = landed !== moveCount;

  // biome-ignore lint/correctness/useExhaustiveDependencies: a tap is the reason to start again.
  useEffect(() => {
    const timer = setTimeout(setLanded, LANDING_MS, moveCount);
    return () => clearTimeout(timer);
  }, [moveCount, taps]);

  return { isLanding, prolong: () => void (isLanding && setTaps(taps + 1)) };
}
