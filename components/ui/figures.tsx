import type { ReactNode } from "react";

export interface Figure {
  readonly label: string;
  readonly value: ReactNode;
  /** Puts the value in context. */
  readonly note?: string;
}

/** A few large numbers side by side. */
export function Figures({
  figures,
  className = "",
}: {
  figures: readonly Figure[];
  className?: string;
}): ReactNode {
  return (
    <dl className={`flex flex-wrap gap-x-2 gap-y-1 text-center ${className}`}>
      {figures.map(({ label, value, note }) => (
        <div key={label} className="flex min-w-0 flex-[1_1_4.5rem] flex-col">
          <dt className="text-[0.8125rem]/tight text-soft">{label}</dt>
          <dd className="order-first text-2xl font-bold tracking-tight tabular-nums">{value}</dd>
          {note && <dd className="mt-1 text-xs/tight text-soft">{note}</dd>}
        </div>
      ))}
    </dl>
  );
}
