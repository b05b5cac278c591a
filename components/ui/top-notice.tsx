import type { ReactNode } from "react";

interface Props {
  readonly label: string;
  readonly urgent: boolean;
  readonly children: ReactNode;
}

/** Floats over the header, where it covers no cell and no button of a game. */
export function TopNotice({ label, urgent, children }: Props): ReactNode {
  return (
    <aside
      aria-label={label}
      className={`card fixed top-0.5 right-12 left-2 z-30 flex min-h-10 items-center gap-2 pr-0.5 pl-3 text-sm sm:right-16 sm:left-auto sm:max-w-md lg:top-1.5 ${urgent ? "border-aim shadow-lg" : ""}`}
    >
      {children}
    </aside>
  );
}
