import { X } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "./button";

interface Props {
  readonly label: string;
  readonly urgent: boolean;
  readonly dismissLabel: string;
  readonly onDismiss: () => unknown;
  readonly children: ReactNode;
}

/** Floats over the header, where it covers no cell and no button of a game. */
export function TopNotice({ label, urgent, dismissLabel, onDismiss, children }: Props): ReactNode {
  return (
    <aside
      aria-label={label}
      className={`card fixed top-0.5 inset-e-12 inset-s-2 z-30 flex min-h-10 flex-wrap items-center justify-end gap-x-2 pe-0.5 ps-3 text-sm sm:inset-e-16 sm:inset-s-auto sm:max-w-md lg:top-1.5 ${urgent ? "border-aim shadow-lg" : ""}`}
    >
      {children}
      <Button
        tone="quiet"
        size="icon"
        className="size-9!"
        aria-label={dismissLabel}
        onClick={onDismiss}
      >
        <X size={16} />
      </Button>
    </aside>
  );
}
