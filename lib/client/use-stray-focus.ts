import { useEffect, useEffectEvent, useRef } from "react";
import { useHydrated } from "./use-hydrated";

/**
 * When a screen changes, the control that had the focus can go, leaving the keyboard and a screen
 * reader nowhere. This hands the focus to `target` at each new `stage` but null. A page that has
 * just loaded is left alone.
 */
export function useStrayFocus(
  stage: string | null,
  target: () => HTMLElement | null | undefined,
): void {
  const hydrated = useHydrated();
  const settledStage = useRef(hydrated ? undefined : stage);
  const take = useEffectEvent(() => {
    // To someone who taps, a ring on a cell would look like a mark.
    const focusVisible = matchMedia("(pointer: coarse)").matches ? false : undefined;
    target()?.focus({ preventScroll: true, focusVisible });
  });
  useEffect(() => {
    const isNew = stage !== settledStage.current;
    settledStage.current = stage;
    if (isNew && stage !== null && document.activeElement === document.body) take();
  }, [stage]);
}
