import { useEffect, useEffectEvent } from "react";

/** Hears keys that no field, board or dialog has a use for. `handle` says whether it took one. */
export function useArrowKeys(enabled: boolean, handle: (key: string) => boolean): void {
  const hear = useEffectEvent((event: KeyboardEvent) => {
    const inUse = (event.target as Element).closest("input, textarea, select, dialog, [role=log]");
    if (inUse || event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
    if (handle(event.key)) event.preventDefault();
  });
  useEffect(() => {
    if (!enabled) return;
    window.addEventListener("keydown", hear);
    return () => window.removeEventListener("keydown", hear);
  }, [enabled]);
}
