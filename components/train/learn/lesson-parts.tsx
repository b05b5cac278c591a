import { type ReactNode, useEffect, useRef } from "react";
import { useHydrated } from "@/lib/client/use-hydrated";

export interface LessonProps {
  readonly title: string;
  readonly lead: string;
  readonly onDone: () => unknown;
  /** The buttons that are shown once it is done. */
  readonly onward: ReactNode;
}

/** Takes the focus as it appears, since the board has no more use for it. */
export function OnwardButtons({ children }: { children: ReactNode }): ReactNode {
  const row = useRef<HTMLDivElement>(null);
  const hydrated = useHydrated();
  useEffect(() => {
    if (hydrated)
      row.current?.querySelector<HTMLElement>("a, button")?.focus({ preventScroll: true });
  }, [hydrated]);
  return (
    <div ref={row} className="arrive flex flex-wrap gap-2 *:flex-auto">
      {children}
    </div>
  );
}
