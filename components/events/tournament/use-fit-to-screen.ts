import { type RefObject, useEffect } from "react";

/** Shares of the usual text size, tried in turn. */
const SCALES = [1, 0.95, 0.9, 0.85, 0.8, 0.75, 0.7, 0.65, 0.6, 0.55, 0.5];

/** Nobody scrolls a projector, so this sets `--fit` on the page to the largest scale that shows all. */
export function useFitToScreen(content: RefObject<HTMLElement | null>): void {
  useEffect(() => {
    const element = content.current;
    if (!element) return;
    const { style } = document.documentElement;
    const overflows = (): boolean =>
      element.offsetHeight > innerHeight ||
      [...element.querySelectorAll("section")].some((part) => part.scrollWidth > part.clientWidth);

    function fit(): void {
      for (const scale of SCALES) {
        style.setProperty("--fit", `${scale}`);
        if (!overflows()) return;
      }
    }

    // In the next frame, since an observer may not resize what it observes.
    let frame = 0;
    function fitSoon(): void {
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(fit);
    }

    const observer = new ResizeObserver(fitSoon);
    observer.observe(element);
    window.addEventListener("resize", fitSoon);
    return () => {
      observer.disconnect();
      window.removeEventListener("resize", fitSoon);
      cancelAnimationFrame(frame);
      style.removeProperty("--fit");
    };
  }, [content]);
}
