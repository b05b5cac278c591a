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

/** A banner, for the place that the header keeps for them. */
export function TopNotice({ label, urgent, dismissLabel, onDismiss, children }: Props): ReactNode {
  return (
    <aside
      aria-label={label}
      className={`card flex min-h-10 flex-wrap items-center justify-end gap-x-2 pe-0.5 ps-3 text-sm ${urgent ? "border-aim ring-1 ring-aim" : ""}`}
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
