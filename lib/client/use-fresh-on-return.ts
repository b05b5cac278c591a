import { useRouter } from "next/navigation";
import { useEffect, useRef, useState } from "react";

const shown = new WeakSet<object>();

/** Back brings a page as it was first drawn. This draws it again then. `drawn` is any object from the server. */
export function useFreshOnReturn(drawn: object): void {
  const router = useRouter();
  const [first] = useState(drawn);
  const hasChecked = useRef(false);

  useEffect(() => {
    if (hasChecked.current) return;
    hasChecked.current = true;
    const [load] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
    const isReturn = shown.has(first) || load?.type === "back_forward";
    // A refresh that fails makes Next leave the page.
    if (isReturn && navigator.onLine) router.refresh();
  }, [first, router]);
  useEffect(() => void shown.add(drawn), [drawn]);
}
