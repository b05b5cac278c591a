import { memo, type ReactNode } from "react";
import { type Point, parseCell } from "@/lib/rules";

interface Props {
  readonly cell: string;
  readonly label: string;
  readonly isTabStop: boolean;
  readonly isReady: boolean;
  readonly isPickable: boolean;
  readonly takesDoubleClick: boolean;
}

/** The board hears its events, so that a cell is drawn again only when it has changed. */
export const CellButton = memo(function CellButton(props: Props): ReactNode {
  return (
    <td>
      <button
        type="button"
        data-cell={props.cell}
        tabIndex={props.isTabStop ? 0 : -1}
        data-takes-double-click={props.takesDoubleClick || undefined}
        disabled={!props.isReady}
        aria-disabled={!props.isPickable}
        aria-label={props.label}
      />
    </td>
  );
});

export function pointUnder(target: EventTarget): Point | null {
  return target instanceof HTMLElement ? parseCell(target.dataset.cell ?? "") : null;
}
