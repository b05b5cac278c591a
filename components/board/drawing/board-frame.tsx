import type { CSSProperties, ReactNode } from "react";
import { columnLabel, type Point, rowLabel, type Size } from "@/lib/rules";

interface Props {
  readonly size: Size;
  /** A point whose letter and number stand out. */
  readonly highlighted?: Point | null;
  /** Goes under the sea. */
  readonly below?: ReactNode;
  readonly children: ReactNode;
}

/** For the element that a board's styles size by its shape. */
export function shapeOf({ rows, columns }: Size): CSSProperties {
  return { "--rows": rows, "--columns": columns } as CSSProperties;
}

/** Row letters and column numbers around a sea. */
export function BoardFrame({ size, highlighted, below, children }: Props): ReactNode {
  return (
    <div dir="ltr" className="board" style={shapeOf(size)}>
      <Labels axis="columns" count={size.columns} labelOf={columnLabel} lit={highlighted?.column} />
      <Labels axis="rows" count={size.rows} labelOf={rowLabel} lit={highlighted?.row} />
      <div className="board-water">{children}</div>
      {below}
    </div>
  );
}

interface LabelsProps {
  readonly axis: "rows" | "columns";
  readonly count: number;
  readonly labelOf: (index: number) => string;
  readonly lit: number | undefined;
}

function Labels({ axis, count, labelOf, lit }: LabelsProps): ReactNode {
  const labels = Array.from({ length: count }, (_, index) => labelOf(index));
  return (
    <div aria-hidden="true" className={`board-labels board-${axis}`}>
      {labels.map((label, index) => (
        <span key={label} className={index === lit ? "font-bold text-aim" : undefined}>
          {label}
        </span>
      ))}
    </div>
  );
}
