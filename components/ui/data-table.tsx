import type { ReactNode } from "react";

/** A table of figures in a card, which scrolls sideways on a narrow screen. */
export function DataTable({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <section
      aria-label={label}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
      tabIndex={0}
      className="card relative overflow-x-auto px-4 py-1"
    >
      <table className="w-full text-start tabular-nums [&_:is(td,th)+*]:ps-3 [&_td]:py-2 [&_th]:py-2.5">
        {children}
      </table>
    </section>
  );
}
