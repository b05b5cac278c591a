import { useEffect, useState } from "react";
import { flushSync } from "react-dom";

/** Whether a fleet may be on screen. It is never remembered, and ends as soon as the page is left or covered. */
export function useUnveiled(): [unveiled: boolean, unveil: () => void] {
  const [unveiled, setUnveiled] = useState(false);

  useEffect(() => {
    if (!unveiled) return;
    const listening = new AbortController();
    // At once, since an app switcher takes its picture within the same moment.
    const veil = (): void => flushSync(() => setUnveiled(false));
    for (const leaving of ["blur", "pagehide", "visibilitychange"]) {
      window.addEventListener(leaving, veil, { signal: listening.signal });
    }
    return () => listening.abort();
  }, [unveiled]);

  return [unveiled, () => setUnveiled(true)];
}
