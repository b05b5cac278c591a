import type { ReactNode } from "react";

const LOOKS = {
  on: "bg-good",
  waiting: "animate-pulse bg-wait",
  off: "border-2 border-soft",
} as const;

/** Decoration only: the words beside it must say the same. */
export function StatusDot({ state }: { state: keyof typeof LOOKS }): ReactNode {
  return (
    <span
      className={`inline-block size-2.5 shrink-0 rounded-full forced-color-adjust-none ${LOOKS[state]}`}
    />
  );
}
